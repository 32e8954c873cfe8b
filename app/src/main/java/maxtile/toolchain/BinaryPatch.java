package maxtile.toolchain;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.zip.DeflaterInputStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.eclipse.jgit.util.Base85;

/** A patch in Git's binary format, which is ASCII whatever the file's encoding. */
final class BinaryPatch {
    private static final int BYTES_PER_LINE = 52;

    private BinaryPatch() {}

    static String of(String name, byte[] before, byte[] after) {
        StringBuilder patch = new StringBuilder("diff --git a/%s b/%s\nindex %s..%s\nGIT binary patch\nliteral %s\n"
                .formatted(name, name, id(before), id(after), after.length));
        byte[] packed = deflated(after);
        for (int at = 0; at < packed.length; at += BYTES_PER_LINE) {
            int length = Math.min(BYTES_PER_LINE, packed.length - at);
            patch.append((char) (length <= 26 ? 'A' + length - 1 : 'a' + length - 27))
                    .append(new String(Base85.encode(packed, at, length), StandardCharsets.US_ASCII))
                    .append('\n');
        }
        return patch.append('\n').toString();
    }

    private static String id(byte[] blob) {
        MessageDigest digest = DigestUtils.getSha1Digest();
        digest.update(("blob " + blob.length + "\0").getBytes(StandardCharsets.US_ASCII));
        return HexFormat.of().formatHex(digest.digest(blob));
    }

    private static byte[] deflated(byte[] bytes) {
        try (InputStream packed = new DeflaterInputStream(new ByteArrayInputStream(bytes))) {
            return packed.readAllBytes();
        } catch (IOException inMemory) {
            throw new IllegalStateException(inMemory);
        }
    }
}
