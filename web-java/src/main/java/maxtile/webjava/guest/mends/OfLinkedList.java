package maxtile.webjava.guest.mends;

import org.jspecify.annotations.Nullable;

abstract class OfLinkedList {
    int modCount;

    abstract int size();

    abstract void removeEntry(Entry entry);

    static final class Entry {
        @Nullable
        Object item;

        @Nullable
        Entry previous;

        @Nullable
        Entry next;
    }

    abstract class SequentialListIterator {
        int index;
        int version;

        @Nullable
        Entry prevEntry;

        @Nullable
        Entry nextEntry;

        @Nullable
        Entry currentEntry;

        abstract void checkConcurrentModification();

        /** After a change behind its back, a JVM's goes by the count. */
        public boolean hasNext() {
            return version == modCount ? nextEntry != null : index < size();
        }

        public void remove() {
            Entry current = currentEntry;
            if (current == null) {
                throw new IllegalStateException();
            }
            index -= current == prevEntry ? 1 : 0;
            prevEntry = current.previous;
            nextEntry = current.next;
            removeEntry(current);
            version = modCount;
            currentEntry = null;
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
