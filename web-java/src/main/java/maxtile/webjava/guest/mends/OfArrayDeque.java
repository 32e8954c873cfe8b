package maxtile.webjava.guest.mends;

import java.util.Arrays;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** Its iterators fail only where an element has gone, and keep their place when they remove one. */
abstract class OfArrayDeque {
    @Nullable
    Object[] array = {};

    int head;
    int tail;

    abstract int size();

    /** Whether the later elements closed the gap, and not the earlier ones. */
    abstract boolean removeAt(int index);

    public Iterator<Object> iterator() {
        return new Cursor(head, 1);
    }

    public Iterator<Object> descendingIterator() {
        return new Cursor(Math.floorMod(tail - 1, array.length), -1);
    }

    /** Elements keep their places, so that a loop which adds some goes on where it was. */
    void ensureCapacity(int capacity) {
        int length = array.length;
        if (capacity >= length) {
            array = Arrays.copyOf(array, 2 * length + 1);
            if (tail < head) {
                System.arraycopy(array, 0, array, length, tail);
                Arrays.fill(array, 0, tail, null);
                tail += length;
            }
        }
    }

    final class Cursor implements Iterator<Object> {
        private final int step;
        private int next;
        private int last = -1;
        private int left = size();

        Cursor(int first, int step) {
            next = first;
            this.step = step;
        }

        @Override
        public boolean hasNext() {
            return left > 0;
        }

        @Override
        public Object next() {
            if (left-- <= 0) {
                throw new NoSuchElementException();
            }
            last = last < 0 ? next : Math.floorMod(last + step, array.length);
            Object element = array[last];
            if (element == null) {
                throw new ConcurrentModificationException();
            }
            return element;
        }

        @Override
        public void remove() {
            if (last < 0) {
                throw new IllegalStateException();
            }
            next = removeAt(last) == (step > 0) ? last : Math.floorMod(last + step, array.length);
            last = -1;
        }
    }
}
