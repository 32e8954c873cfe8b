package maxtile.text;

import java.io.IOException;

/** The input cannot be read as boards without guessing. */
public final class BoardFormatException extends IOException {
    private static final long serialVersionUID = 1;

    private final transient Notice notice;

    BoardFormatException(Notice notice) {
        super(notice.toString());
        this.notice = notice;
    }

    /** {@return where and why} */
    public Notice notice() {
        return notice;
    }
}
