package maxtile.quick;

import org.teavm.interop.Import;
import org.teavm.interop.Unmanaged;

/** Takes the place of the library's class. The functions are in host.h. */
@Unmanaged
final class Bits {
    private Bits() {}

    @Import(name = "maxtile_count")
    static native int count(long word);

    @Import(name = "maxtile_leading_zeros")
    static native int leadingZeros(long word);

    @Import(name = "maxtile_trailing_zeros")
    static native int trailingZeros(long word);

    @Import(name = "maxtile_reverse_bytes")
    static native long reverseBytes(long word);
}
