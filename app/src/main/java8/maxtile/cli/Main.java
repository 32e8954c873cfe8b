package maxtile.cli;

/** The entry point. It is compiled for Java 8, so that an old Java gets advice and not a stack trace. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        String version = System.getProperty("java.specification.version");
        if (version.startsWith("1.") || Integer.parseInt(version) < 17) {
            System.err.println("maxtile: this is Java " + version + ". Install Java 17 or later, such as Temurin.");
            System.exit(2);
        }
        Cli.runAndExit(arguments);
    }
}
