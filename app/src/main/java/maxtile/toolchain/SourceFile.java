package maxtile.toolchain;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import maxtile.building.Source;
import maxtile.errors.UserError;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.eclipse.jgit.util.RawParseUtils;

/** Someone's source file, which is only ever read. It is UTF-8, CP949, or what its byte order mark says. */
final class SourceFile {
    private static final int MOST_BYTES = 4 << 20;

    private SourceFile() {}

    static Source read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new UserError("check.large-source", file);
            }
            BOMInputStream marked = BOMInputStream.builder()
                    .setByteArray(bytes)
                    .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                    .get();
            String text = marked.hasBOM()
                    ? new String(marked.readAllBytes(), marked.getBOMCharsetName())
                    : RawParseUtils.decode(Charset.forName("MS949"), bytes);
            String[] beside = new File(String.valueOf(file.toAbsolutePath().getParent())).list();
            return new Source(String.valueOf(file.getFileName()), text, beside == null ? List.of() : List.of(beside));
        } catch (IOException unreadable) {
            throw UserError.ofFile(file, unreadable);
        }
    }
}
