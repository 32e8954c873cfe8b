package maxtile.quick;

import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Tells TeaVM which of the library's classes this package has its own of. */
public final class Substitutes extends SimpleSubstitutionPolicy {
    public Substitutes() {}

    @Override
    public void contribute(SubstitutionSink sink) {
        sink.selectClasses(named("maxtile.solver.Bits")
                        .or(named("maxtile.solver.Machine"))
                        .or(named("maxtile.solver.Partner")))
                .replacePackage("maxtile.solver", "maxtile.quick");
    }
}
