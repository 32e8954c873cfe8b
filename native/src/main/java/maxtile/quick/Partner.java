package maxtile.quick;

import org.teavm.interop.Import;
import org.teavm.interop.Unmanaged;

/** Takes the place of the library's class. The functions are in partner.c. */
@Unmanaged
final class Partner {
    private Partner() {}

    @Import(name = "maxtile_partner_start")
    static native void start();

    @Import(name = "maxtile_partner_takes_next_branch")
    static native boolean takesNextBranch();

    @Import(name = "maxtile_partner_meet")
    static native boolean meet(boolean hasMadeIt, boolean wasStopped);
}
