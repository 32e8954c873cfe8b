package maxtile.webjava.guest.mends;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Equal elements come out in a JVM's order, and the heap holds after a removal from its middle. */
abstract class OfPriorityQueue {
    @Nullable
    Object[] data = {};

    Comparator<@Nullable Object> comparator = Comparator.comparingInt(Objects::hashCode);
    int size;
    int version;

    /** A class, since a lambda's body would not be carried over. */
    private static final class Among implements Predicate<@Nullable Object> {
        private final Collection<Object> all;

        Among(Collection<Object> all) {
            this.all = all;
        }

        @Override
        public boolean test(@Nullable Object element) {
            return all.contains(element);
        }
    }

    /** Only taking the next element notices a change. */
    final class Cursor implements Iterator<@Nullable Object> {
        private int index;
        private int knownVersion = version;

        @Override
        public boolean hasNext() {
            return index < size;
        }

        @Override
        public @Nullable Object next() {
            if (knownVersion != version || index >= size) {
                throw knownVersion != version ? new ConcurrentModificationException() : new NoSuchElementException();
            }
            return data[index++];
        }

        @Override
        public void remove() {
            removeAt(--index);
            knownVersion = version;
        }
    }

    public Iterator<@Nullable Object> iterator() {
        return new Cursor();
    }

    void fillFromCollection(Collection<Object> elements) {
        for (Object element : elements) {
            data[size++] = element;
        }
        heapify();
    }

    public boolean remove(Object element) {
        int index = Arrays.asList(data).subList(0, size).indexOf(element);
        if (index >= 0) {
            removeAt(index);
        }
        return index >= 0;
    }

    public boolean removeIf(Predicate<@Nullable Object> goes) {
        int before = size;
        size = 0;
        for (int i = 0; i < before; i++) {
            data[size] = data[i];
            size += goes.test(data[i]) ? 0 : 1;
        }
        version += before - size;
        heapify();
        return size < before;
    }

    public boolean removeAll(Collection<Object> others) {
        return removeIf(new Among(others));
    }

    void removeAt(int index) {
        version++;
        data[index] = data[--size];
        for (int at = index < size ? sink(index) : 0; at > 0 && isBefore(at, (at - 1) / 2); at = (at - 1) / 2) {
            Collections.swap(Arrays.asList(data), at, (at - 1) / 2);
        }
    }

    private void heapify() {
        for (int at = size / 2 - 1; at >= 0; at--) {
            sink(at);
        }
    }

    private int sink(int at) {
        int child = 2 * at + (2 * at + 2 < size && isBefore(2 * at + 2, 2 * at + 1) ? 2 : 1);
        if (child >= size || !isBefore(child, at)) {
            return at;
        }
        Collections.swap(Arrays.asList(data), at, child);
        return sink(child);
    }

    private boolean isBefore(int one, int other) {
        return comparator.compare(data[one], data[other]) < 0;
    }
}
