import java.util.*;
import java.util.function.*;
import java.util.stream.*;

/** Seeded random use of the collections, boxes and strings. Given a JVM's digests, it prints the first use that differs. */
public class Main {
    static final String EXPECTED = "";
    static final int USES = 500;
    static final StringBuilder digests = new StringBuilder();
    static final List<String> differences = new ArrayList<>();
    static long state = 12100;

    static int dice(int bound) {
        state = state * 6364136223846793005L + 1442695040888963407L;
        return (int) ((state >>> 33) % bound);
    }

    static int value() {
        return dice(4) == 0 ? dice(1 << 20) - 999 : (1 << dice(12)) & ~1;
    }

    static String text() {
        StringBuilder text = new StringBuilder();
        for (int i = dice(7); i > 0; i--) text.append(" 02a,\t-B4".charAt(dice(9)));
        return text.toString();
    }

    static <T> void use(String name, Supplier<T> fresh, int kinds, BiFunction<T, Integer, Object> step) {
        T subject = null;
        boolean agrees = true;
        state = name.hashCode();
        for (int i = 0; i < USES; i++) {
            if (i % 50 == 0) subject = fresh.get();
            int kind = dice(kinds);
            String result;
            try {
                result = String.valueOf(step.apply(subject, kind));
            } catch (RuntimeException thrown) {
                // Any of them is the same verdict.
                result = "thrown";
            }
            char digest = (char) ('a' + Math.floorMod((result + subject).hashCode(), 26));
            if (agrees && !EXPECTED.isEmpty() && EXPECTED.charAt(digests.length()) != digest) {
                agrees = false;
                differences.add(name + "#" + i + ":" + kind);
            }
            digests.append(digest);
        }
    }

    static Object collection(Collection<Integer> all, int kind) {
        int value = value();
        switch (kind) {
            case 0: return all.remove(value);
            case 1: return all.contains(value) + " " + all.size();
            case 2: return all.removeIf(each -> each == 0 || each % 7 == value % 7);
            case 3: return all.addAll(Arrays.asList(value, value(), value()));
            case 4: return all.removeAll(Collections.singleton(value));
            case 5: return Collections.max(all) + " " + Collections.frequency(all, value) + Arrays.toString(all.toArray());
            case 6: return all.stream().flatMap(each -> Stream.of(each, 4)).distinct().sorted().limit(5).collect(Collectors.toList());
            case 7: return new HashSet<>(all) + " " + new PriorityQueue<>(all) + all.stream().collect(Collectors.toSet());
            case 8:
                if (all instanceof PriorityQueue) return null;
                for (Iterator<Integer> each = all.iterator(); each.hasNext(); ) if (each.next() % 3 == value % 3) each.remove();
                return null;
            case 9:
                if (all instanceof ArrayDeque) return null;
                for (Integer each : all) if (dice(4) == 0) all.remove(each);
                return null;
            default: return all.add(value);
        }
    }

    static Object list(List<Integer> list, int kind) {
        int at = dice(list.size() + 2) - 1;
        switch (kind) {
            case 0: return list.get(at);
            case 1: return list.set(at, value());
            case 2: return list.remove(at);
            case 3: list.add(at, value()); return null;
            case 4: return list.indexOf(value()) + " " + list.lastIndexOf(value()) + list.hashCode() + list.equals(new ArrayList<>(list));
            case 5: Collections.reverse(list); Collections.rotate(list, at); return null;
            case 6: list.sort(Comparator.comparing((Integer each) -> each % 3).reversed()); return null;
            case 7: list.subList(list.size() / 2, list.size() * 2 / 3).clear(); return null;
            case 8: list.replaceAll(each -> each / 2); return null;
            case 9: return list.get(0) == list.get(list.size() - 1);
            case 10:
                for (ListIterator<Integer> each = list.listIterator(); each.hasNext(); ) {
                    each.set(each.next() + 2);
                    if (dice(6) == 0) each.remove();
                    else if (dice(6) == 0) each.add(0);
                }
                return null;
            case 11: list.forEach(each -> { if (each == 4) list.add(0); }); return null;
            default: return collection(list, kind - 12);
        }
    }

    static Object deque(Deque<Integer> deque, int kind) {
        switch (kind) {
            case 0: return deque.pollFirst() + " " + deque.peekLast();
            case 1: return deque.removeLast();
            case 2: deque.push(value()); return deque.element();
            case 3: return deque.offerFirst(value());
            case 4: return deque.removeLastOccurrence(value());
            case 5:
                for (Iterator<Integer> each = deque.descendingIterator(); each.hasNext(); ) if (each.next() % 5 == 0) each.remove();
                return null;
            case 6:
                for (int each : deque) if (each > 4) return deque.poll(); else deque.poll();
                return null;
            default: return collection(deque, kind - 7);
        }
    }

    static Object map(Map<Object, Integer> map, int kind, Object key) {
        switch (kind) {
            case 0: return map.remove(key);
            case 1: return map.merge(key, 1, Integer::sum);
            case 2: return map.computeIfAbsent(key, same -> 3);
            case 3: return map.getOrDefault(key, -1) + " " + map.containsValue(2) + map.hashCode();
            case 4: return map.values().removeIf(each -> each == 3);
            case 5: return new HashMap<>(map);
            case 6: return map.putIfAbsent(key, 2);
            default: return map.put(key, value());
        }
    }

    static Object string(StringBuilder built, int kind) {
        String text = text();
        int at = dice(6) - 1;
        switch (kind) {
            case 0: return Arrays.toString(text.split(new String[] {"", " ", "\\s+", ",", "\\s*", "[ ,]"}[dice(6)], at));
            case 1: return Arrays.toString(text.split("")) + Arrays.toString(text.trim().split(" "));
            case 2: return text.trim() + "|" + text.strip() + "|" + text.isBlank() + text.toUpperCase();
            case 3: return text.substring(at) + text.charAt(at);
            case 4: return Integer.parseInt(text);
            case 5: return text.indexOf("2", at) + " " + text.lastIndexOf(' ') + text.compareTo(text()) + text.hashCode();
            case 6: return text.replace("0", "") + text.replaceAll("\\s+", "_") + text.matches("[\\d ]*") + text.repeat(2);
            case 7: return new StringTokenizer(text).countTokens() + String.join("-", text, text);
            case 8: return built.insert(at, value());
            case 9: return built.deleteCharAt(at).reverse();
            case 10: built.setLength(built.length() / 2); return built.append(text).indexOf("2");
            default: return Long.parseLong(text);
        }
    }

    static Object number(Object unused, int kind) {
        int value = value();
        double half = (dice(41) - 20) / 4.0;
        switch (kind) {
            case 0: { Long one = (long) value, other = (long) value; return one == other; }
            case 1: { Integer one = value, other = value; Short a = (short) value, b = (short) value; return (one == other) + " " + (a == b); }
            case 2: return Math.round(half) + " " + Math.round((float) half) + Math.ceil(half) + Math.floor(half) + (int) half;
            case 3: return Math.floorMod(-value, 7) + " " + -value / 7 + Math.pow(2, dice(30)) + (int) (Math.log(Math.abs(value)) / Math.log(2));
            case 4: return Integer.toBinaryString(value) + Integer.toString(value, 4) + Integer.bitCount(value) + Integer.highestOneBit(value);
            case 5: return Long.hashCode(state) + " " + Objects.hash(value, half, "a") + Arrays.deepHashCode(new int[][] {{value}});
            case 6: return (value << dice(70)) + " " + (state >> dice(70)) + (byte) value + Integer.numberOfTrailingZeros(value);
            default:
                int[] row = IntStream.generate(Main::value).limit(dice(6)).toArray();
                Arrays.sort(row);
                return Arrays.toString(Arrays.copyOfRange(row, 1, 7)) + Arrays.stream(row).max().getAsInt() + Arrays.hashCode(row);
        }
    }

    public static void main(String[] unused) {
        use("ArrayList", ArrayList<Integer>::new, 28, Main::list);
        use("LinkedList", LinkedList<Integer>::new, 28, Main::list);
        use("Stack", Stack<Integer>::new, 30, (stack, kind) -> kind == 28 ? stack.pop() : kind == 29 ? stack.peek() : kind == 10 ? null : list(stack, kind));
        use("ArrayDeque", ArrayDeque<Integer>::new, 23, Main::deque);
        use("LinkedDeque", LinkedList<Integer>::new, 23, Main::deque);
        use("PriorityQueue", () -> new PriorityQueue<Integer>(Comparator.comparing(each -> each % 5)), 18, (queue, kind) -> kind > 15 ? queue.poll() : collection(queue, kind));
        use("HashSet", HashSet<Integer>::new, 20, Main::collection);
        use("LinkedHashSet", LinkedHashSet<Integer>::new, 20, Main::collection);
        use("TreeSet", TreeSet<Integer>::new, 20, Main::collection);
        use("HashMap", HashMap<Object, Integer>::new, 9, (map, kind) -> map(map, kind, dice(2) == 0 ? text() : Arrays.asList(value(), 2)));
        use("LinkedHashMap", LinkedHashMap<Object, Integer>::new, 9, (map, kind) -> map(map, kind, text()));
        use("TreeMap", TreeMap<Object, Integer>::new, 9, (map, kind) -> map(map, kind, value()));
        use("String", StringBuilder::new, 12, Main::string);
        use("Number", () -> "", 8, Main::number);
        System.out.println(EXPECTED.isEmpty() ? digests : "differ:\n" + String.join(" ", differences).replaceAll("(\\S+ \\S+ \\S+ \\S+) ", "$1\n") + "\nend");
    }
}
