package maxtile.trial;

/** Counts what each stage and each kind of edit is worth, and can switch one off. Only the benchmark keeps one. */
public interface Ledger {
    Ledger NONE = new Ledger() {};

    default boolean isOn(String mechanism) {
        return true;
    }

    default void began(String stage) {}

    default void tried(String mechanism) {}

    /** It had a part in a fix. */
    default void succeeded(String mechanism) {}
}
