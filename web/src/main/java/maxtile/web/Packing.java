package maxtile.web;

import java.util.Collection;
import org.teavm.extension.spi.resources.ResourcesPolicy;
import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Tells TeaVM what it cannot find out from the code. */
public final class Packing extends SimpleSubstitutionPolicy implements ResourcesPolicy {
    public Packing() {}

    @Override
    public void contribute(SubstitutionSink sink) {
        sink.selectClasses(named("maxtile.solver.Machine")).replacePackage("maxtile.solver", "maxtile.web");
    }

    @Override
    public String[] supplyResources(Collection<? extends String> reachedClasses) {
        return new String[] {
            "maxtile/suite/default-boards.txt",
            "maxtile/suite/hard-boards.txt",
            "maxtile/parts/rig.h",
            "maxtile/parts/rig.js",
            "maxtile/parts/rig.py",
            "maxtile/parts/Rig.java.txt"
        };
    }
}
