package maxtile.fence;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import maxtile.source.Tokens;

/** C can call any function without a header, so each that is neither its own nor known to be harmless is an exit. */
final class CExits extends Exits {
    private static final Set<String> HARMLESS = words("""
            scanf printf sscanf sprintf snprintf fscanf fprintf scanf_s getchar putchar getc putc fgetc fputc gets puts
            fgets fputs fread fwrite getchar_unlocked ungetc feof fflush fclose setbuf setvbuf perror read write
            malloc calloc realloc free exit abort assert static_assert atoi atol strtol strtok qsort rand srand time
            clock memset memcpy memmove memcmp strlen strcpy strcmp strcat isdigit isspace
            abs labs llabs fabs pow sqrt log log2 log10 floor ceil round fmax fmin __lg __gcd
            min max minmax swap move forward exchange copy copy_n copy_if copy_backward fill fill_n reverse
            reverse_copy rotate sort stable_sort partition stable_partition unique remove_if find find_if count
            count_if equal transform for_each all_of any_of none_of max_element min_element accumulate iota
            next_permutation prev_permutation lower_bound upper_bound swap_ranges begin end rbegin rend size next prev
            advance distance back_inserter make_pair make_tuple tie get ref to_string stoi getline sync_with_stdio now
            duration_cast setw vector deque queue stack list array pair tuple string set map unordered_set
            unordered_map priority_queue bitset function greater less hash make_unique make_shared
            int long short char bool void unsigned double float size_t auto const constexpr decltype operator noexcept
            static_cast const_cast reinterpret_cast defined warning disable optimize target comment __attribute__""");

    /** These are exits even where they are not called, since another name may stand for them. */
    private static final Pattern NOTORIOUS = Pattern.compile("system|popen|v?fork|exec[lv]p?e?|syscall|socket|unlink"
            + "|remove|rename|f?open|freopen|creat|o?fstream|filebuf|(__)?asm(__)?");

    private final Set<String> defined = new HashSet<>();

    CExits(Tokens tokens) {
        super(tokens);
        for (int at = 0; at < tokens.size(); at++) {
            boolean isType = tokens.is(at - 1, "struct", "class", "using")
                    && !tokens.word(at).contains("::");
            if (isType || tokens.is(at - 1, "define") || (tokens.is(at + 1, "(") && hasBody(at + 1))) {
                defined.add(plain(at));
            } else if (tokens.is(at, "typedef")) {
                defined.add(plain(tokens.find(at, tokens.size(), ";") - 1));
            }
        }
    }

    private boolean hasBody(int parameters) {
        int next = tokens.skip(parameters);
        // One that returns a pointer to rows has their length after its parameters.
        return tokens.is(
                tokens.is(next, ")") && tokens.is(tokens.partner(next) + 1, "*") && tokens.is(next + 1, "[")
                        ? tokens.skip(next + 1)
                        : next,
                "{",
                "const");
    }

    /** With no namespace and no type arguments. */
    private String plain(int at) {
        String word = tokens.word(at);
        int last = word.lastIndexOf("::");
        String name = last > word.lastIndexOf('>') ? word.substring(last + 2) : word;
        name = name.contains("<") ? name.substring(0, name.indexOf('<')).strip() : name;
        return name.substring(name.lastIndexOf(':') + 1);
    }

    @Override
    boolean isExit(int at) {
        if (!tokens.isName(at) || tokens.is(at - 2, "include")) {
            return tokens.is(at, "#") && tokens.is(at - 1, "#");
        }
        String name = plain(at);
        if (tokens.word(at).contains("filesystem")) {
            return true;
        }
        if (tokens.isMember(at)) {
            return name.equals("open") && tokens.text.contains("fstream") && !opensHarmlessly(at, readsOnly());
        }
        if (NOTORIOUS.matcher(name).matches()) {
            return !isHarmlessUse(at, name) && (tokens.is(at + 1, "(") ? !defined.contains(name) : !isOwn(name));
        }
        return isCall(at)
                && !HARMLESS.contains(name)
                && !name.startsWith("__builtin_")
                && !defined.contains(name)
                && !isOwn(name);
    }

    private boolean readsOnly() {
        return IntStream.range(0, tokens.size())
                .noneMatch(at -> plain(at).matches("o?fstream|filebuf") && !tokens.is(at - 2, "include"));
    }

    private boolean isHarmlessUse(int at, String name) {
        return switch (name) {
            case "fopen", "freopen" -> opensHarmlessly(at, false);
            case "ofstream", "fstream" -> opensHarmlessly(at, false) || isBareVariable(at);
            // The one that takes a range removes no file.
            case "remove" ->
                tokens.is(at + 1, "(")
                        && tokens.split(tokens.inside(at + 1), ",").size() == 3;
            default -> false;
        };
    }

    private boolean isBareVariable(int type) {
        return tokens.isName(type + 1) && tokens.is(type + 2, ";") && !tokens.is(type - 1, "typedef");
    }

    /** After a type, a name with brackets is being declared. */
    private boolean isCall(int at) {
        return tokens.is(at + 1, "(")
                && (!tokens.isName(at - 1) || tokens.startsLine(at) || tokens.is(at - 2, "define"));
    }
}
