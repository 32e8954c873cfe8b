package maxtile.webjava.guest;

import org.jspecify.annotations.Nullable;

/** As much of Formatter as programs use on tiles. TeaVM's needs the data of every locale, and lacks %n. */
final class Formats {
    private Formats() {}

    static String format(String format, @Nullable Object[] values) {
        StringBuilder text = new StringBuilder();
        int used = 0;
        int at = 0;
        for (int start = format.indexOf('%'); start >= 0; start = format.indexOf('%', at)) {
            int end = start + 1;
            while (end < format.length() && "-0123456789".indexOf(format.charAt(end)) >= 0) {
                end++;
            }
            char kind = end < format.length() ? format.charAt(end) : ' ';
            text.append(format, at, start);
            at = end + 1;
            if (kind == 'n' || kind == '%') {
                text.append(kind == 'n' ? '\n' : '%');
            } else if (used < values.length && fits(kind, values[used])) {
                text.append(padded(String.valueOf(values[used++]), format.substring(start + 1, end)));
            } else {
                Host.Channel.GAP.say("format(\"" + format + "\")");
                Host.halt(1, 0);
            }
        }
        return text.append(format, at, format.length()).toString();
    }

    private static boolean fits(char kind, @Nullable Object value) {
        return switch (kind) {
            case 'd' ->
                value instanceof Integer || value instanceof Long || value instanceof Short || value instanceof Byte;
            case 'c' -> value instanceof Character;
            case 'b' -> value instanceof Boolean;
            default -> kind == 's';
        };
    }

    private static String padded(String value, String flags) {
        int width = flags.isEmpty() ? 0 : Integer.parseInt(flags);
        int room = Math.max(0, Math.abs(width) - value.length());
        if (flags.startsWith("0")) {
            int sign = value.startsWith("-") ? 1 : 0;
            return value.substring(0, sign) + "0".repeat(room) + value.substring(sign);
        }
        return width < 0 ? value + " ".repeat(room) : " ".repeat(room) + value;
    }
}
