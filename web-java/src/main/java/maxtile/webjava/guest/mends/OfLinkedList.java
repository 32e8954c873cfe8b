package maxtile.webjava.guest.mends;

import org.jspecify.annotations.Nullable;

abstract class OfLinkedList {
    abstract int size();

    static final class Entry {
        @Nullable
        Object item;
    }

    abstract class SequentialListIterator {
        int index;

        @Nullable
        Entry currentEntry;

        abstract void checkConcurrentModification();

        public boolean hasNext() {
            return index < size();
        }

        /** The same element may be set again, or removed. */
        public void set(Object item) {
            Entry current = currentEntry;
            if (current == null) {
                throw new IllegalStateException();
            }
            checkConcurrentModification();
            current.item = item;
        }
    }
}
