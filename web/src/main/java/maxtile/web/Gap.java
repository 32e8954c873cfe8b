package maxtile.web;

/** A program needs something that the page lacks, so nothing can be said of it here. The message names the thing. */
final class Gap extends RuntimeException {
    Gap(String lacking) {
        super(lacking);
    }
}
