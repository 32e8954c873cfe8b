package maxtile.webjava.guest.mends;

import java.util.ConcurrentModificationException;
import java.util.function.Consumer;

abstract class OfArrayList extends java.util.AbstractList<Object> {
    @Override
    public void forEach(Consumer<? super Object> action) {
        int changes = modCount;
        for (int i = 0; i < size() && changes == modCount; i++) {
            action.accept(get(i));
        }
        if (changes != modCount) {
            throw new ConcurrentModificationException();
        }
    }
}
