package maxtile.webjava.guest.mends;

import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Its keys come in a JVM's order: the table has the same length, and each bin keeps the order of arrival. */
abstract class OfHashMap extends java.util.AbstractMap<Object, Object> {
    @Nullable
    HashEntry[] elementData = {};

    int elementCount;
    int threshold;

    static final class HashEntry {
        int origKeyHash;

        @Nullable
        HashEntry next;

        @SuppressWarnings("UnusedVariable") // It only stands for TeaVM's.
        HashEntry(Object key, int hash) {
            origKeyHash = hash;
        }
    }

    abstract void computeThreshold();

    abstract HashEntry entryByKey(Object key);

    HashEntry createHashedEntry(Object key, int unusedIndex, int hash) {
        return append(new HashEntry(key, hash));
    }

    private HashEntry append(HashEntry entry) {
        int bin = entry.origKeyHash & (elementData.length - 1);
        HashEntry last = elementData[bin];
        while (last != null && last.next != null) {
            last = last.next;
        }
        if (last == null) {
            elementData[bin] = entry;
        } else {
            last.next = entry;
        }
        return entry;
    }

    void rehash() {
        @Nullable HashEntry[] bins = elementData;
        elementData = new HashEntry[2 * bins.length];
        for (HashEntry first : bins) {
            HashEntry next = first;
            while (next != null) {
                HashEntry entry = next;
                next = entry.next;
                entry.next = null;
                append(entry);
            }
        }
        computeThreshold();
    }

    void putAllImpl(Map<Object, Object> other) {
        while (other.size() > threshold || (elementCount == 0 && other.size() * 4 / 3 >= elementData.length)) {
            rehash();
        }
        for (Map.Entry<Object, Object> entry : other.entrySet()) {
            put(entry.getKey(), entry.getValue());
        }
    }

    @Override
    public @Nullable Object computeIfAbsent(Object key, Function<? super Object, ?> first) {
        Object old = get(key);
        return store(key, old == null ? first.apply(key) : old);
    }

    @Override
    public @Nullable Object compute(Object key, BiFunction<? super Object, ? super @Nullable Object, ?> change) {
        return store(key, change.apply(key, get(key)));
    }

    @Override
    public @Nullable Object merge(Object key, Object value, BiFunction<? super Object, ? super Object, ?> join) {
        Object old = get(key);
        return store(key, old == null ? value : join.apply(old, value));
    }

    /** Unlike put, those three make room beforehand, and place a new key first in its bin. */
    private @Nullable Object store(Object key, @Nullable Object value) {
        if (elementCount > threshold) {
            rehash();
        }
        if (value == null) {
            remove(key);
            return null;
        }
        threshold++;
        boolean isNew = put(key, value) == null;
        threshold--;
        HashEntry entry = entryByKey(key);
        int bin = entry.origKeyHash & (elementData.length - 1);
        for (HashEntry before = elementData[bin]; isNew && before != null; before = before.next) {
            if (before.next == entry) {
                before.next = entry.next;
                entry.next = elementData[bin];
                elementData[bin] = entry;
                break;
            }
        }
        return value;
    }
}
