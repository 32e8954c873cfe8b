package maxtile.contest;

/** The user asked for the work to end. */
public final class Stopped extends RuntimeException {}
