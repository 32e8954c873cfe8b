package maxtile.toolchain;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import maxtile.building.Source;
import maxtile.errors.UserError;
import maxtile.source.Diffs;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.eclipse.jgit.util.RawParseUtils;

/** Someone's source file, which is only ever read. It is UTF-8, CP949, or what its byte order mark says. */
public final class SourceFile {
    static final int MOST_BYTES = 4 << 20;
    private static final Charset KOREAN = Charset.forName("MS949");

    private final byte[] mark;
    private final byte[] body;
    private final List<Charset> charsets;
    final Source source;

    private SourceFile(Path file, byte[] bytes) throws IOException {
        BOMInputStream marked = BOMInputStream.builder()
                .setByteArray(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        body = marked.readAllBytes();
        mark = Arrays.copyOf(bytes, bytes.length - body.length);
        Charset declared = marked.hasBOM() ? Charset.forName(marked.getBOMCharsetName()) : KOREAN;
        charsets = List.of(StandardCharsets.UTF_8, declared, Charset.defaultCharset(), StandardCharsets.ISO_8859_1);
        String[] beside = new File(String.valueOf(file.toAbsolutePath().getParent())).list();
        source = new Source(
                String.valueOf(file.getFileName()),
                mark.length == 2 ? new String(body, declared) : RawParseUtils.decode(declared, body),
                marked.hasBOM(),
                beside == null ? List.of() : List.of(beside));
    }

    public static SourceFile read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new UserError("check.large-source", file);
            }
            return new SourceFile(file, bytes);
        } catch (IOException unreadable) {
            throw UserError.ofFile(file, unreadable);
        }
    }

    public String text() {
        return source.text();
    }

    /** A patch to that text, with the bytes that this file has. */
    public byte[] patchTo(String mended) {
        Charset own = charset();
        return own.name().startsWith("UTF-16")
                ? BinaryPatch.of(source.name(), encode(text()), encode(mended)).getBytes(StandardCharsets.UTF_8)
                : withOwnBytes(diffTo(mended), own);
    }

    /** The same as text, which is saved as UTF-8. Where that would change its bytes, it is Git's binary patch. */
    public String portablePatchTo(String mended) {
        String diff = diffTo(mended);
        String hunks = diff.substring(diff.indexOf("@@"));
        return Arrays.equals(hunks.getBytes(charset()), hunks.getBytes(StandardCharsets.UTF_8))
                ? diff
                : BinaryPatch.of(source.name(), encode(text()), encode(mended));
    }

    /** The one that gives its bytes back. */
    private Charset charset() {
        return charsets.stream()
                .filter(charset -> Arrays.equals(source.text().getBytes(charset), body))
                .findFirst()
                .orElse(charsets.get(1));
    }

    /** An edited text as this file would hold it, with its mark. */
    public byte[] encode(String text) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.writeBytes(mark);
        bytes.writeBytes(text.getBytes(charset()));
        return bytes.toByteArray();
    }

    private String diffTo(String mended) {
        String first = source.isMarked() ? "\uFEFF" : "";
        return Diffs.unified(source.name(), first + text(), first + mended);
    }

    /** The file's name stays as the system spells it. */
    private static byte[] withOwnBytes(String diff, Charset own) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.writeBytes(diff.substring(0, diff.indexOf("@@")).getBytes(StandardCharsets.UTF_8));
        bytes.writeBytes(diff.substring(diff.indexOf("@@")).getBytes(own));
        return bytes.toByteArray();
    }
}
