package maxtile.watch;

/** Grids for the tests of other packages. */
public final class Grids {
    private Grids() {}

    public static Grid of(long[][] cells) {
        return new Grid.Pool().of(cells);
    }
}
