package maxtile.text;

/** Makes a line hold what a person sees in it: every space is a space, and what is invisible is gone. */
final class Characters {
    private static final int FULL_WIDTH_OFFSET = '！' - '!';

    private Characters() {}

    /** The line ends that only Unicode has become line feeds. */
    static String normalise(String line) {
        StringBuilder plain = new StringBuilder(line.length());
        for (int at = 0; at < line.length(); ) {
            int symbol = line.codePointAt(at);
            at += Character.charCount(symbol);
            if (!isInvisible(symbol)) {
                plain.appendCodePoint(plainForm(symbol));
            }
        }
        return plain.toString();
    }

    private static boolean isInvisible(int symbol) {
        boolean variationSelector = symbol >= 0xFE00 && symbol <= 0xFE0F;
        return Character.getType(symbol) == Character.FORMAT || variationSelector || symbol == 0x034F;
    }

    private static int plainForm(int symbol) {
        return switch (symbol) {
            case '\t' -> symbol;
            case 0x85, 0x2028, 0x2029 -> '\n';
            // The Hangul fillers and the empty Braille cell, which Unicode does not count as spaces.
            case 0x115F, 0x1160, 0x3164, 0xFFA0, 0x2800 -> ' ';
            case '│', '┃', '║' -> '|';
            case '、' -> ',';
            case '−' -> '-';
            default -> {
                if (Character.isSpaceChar(symbol) || Character.isISOControl(symbol)) {
                    yield ' ';
                }
                yield symbol >= '！' && symbol <= '～' ? symbol - FULL_WIDTH_OFFSET : symbol;
            }
        };
    }
}
