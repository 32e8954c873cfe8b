package maxtile.webjava.guest.mends;

import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.NoSuchElementException;

/** A list that changes under its iterator fails, or ends early, just where a JVM's does. */
abstract class OfAbstractList {
    int modCount;

    abstract int size();

    abstract Object get(int index);

    abstract Object remove(int index);

    public Iterator<Object> iterator() {
        return new Cursor();
    }

    final class Cursor implements Iterator<Object> {
        private int next;
        private boolean canRemove;
        private int changes = modCount;

        @Override
        public boolean hasNext() {
            return next != size();
        }

        @Override
        public Object next() {
            requireUnchanged();
            if (next >= size()) {
                throw new NoSuchElementException();
            }
            canRemove = true;
            return get(next++);
        }

        @Override
        public void remove() {
            if (!canRemove) {
                throw new IllegalStateException();
            }
            requireUnchanged();
            OfAbstractList.this.remove(--next);
            canRemove = false;
            changes = modCount;
        }

        private void requireUnchanged() {
            if (changes != modCount) {
                throw new ConcurrentModificationException();
            }
        }
    }
}
