package maxtile.webjava;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** The files that javac sees. The one module is java.base, and the rest of the JDK stands on the class path. */
final class MemoryFiles implements JavaFileManager {
    private static final Location BASE = StandardLocation.PLATFORM_CLASS_PATH;
    private static final String CLASS = JavaFileObject.Kind.CLASS.extension;

    private final Map<String, ByteArrayOutputStream> written = new TreeMap<>();
    private final Library library;
    private final Map<Location, String> folders;

    MemoryFiles(Library library, String release) {
        this.library = library;
        folders = Map.of(BASE, release + "/base/", StandardLocation.CLASS_PATH, release + "/other/");
    }

    List<byte[]> classes() {
        return written.values().stream().map(ByteArrayOutputStream::toByteArray).toList();
    }

    /** A name with Hangul in it is no URI, so the name is kept beside one. */
    static class Named extends SimpleJavaFileObject {
        private static final URI NOWHERE = URI.create("file");

        private final String name;

        Named(String name, Kind kind) {
            super(NOWHERE, kind);
            this.name = name;
        }

        @Override
        public String getName() {
            return name;
        }

        @Override
        public boolean isNameCompatible(String simpleName, Kind other) {
            return name.equals(simpleName + other.extension);
        }
    }

    private JavaFileObject classFile(String folder, String path) {
        return new Named(path, JavaFileObject.Kind.CLASS) {
            @Override
            public InputStream openInputStream() {
                return new ByteArrayInputStream(Objects.requireNonNull(library.read(folder + path)));
            }

            @Override
            public OutputStream openOutputStream() {
                return written.computeIfAbsent(path, same -> new ByteArrayOutputStream());
            }
        };
    }

    @Override
    public Iterable<JavaFileObject> list(
            Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse) {
        String folder = folders.get(location);
        return folder == null || !kinds.contains(JavaFileObject.Kind.CLASS)
                ? List.of()
                : library.list(folder + packageName.replace('.', '/') + "/").stream()
                        .map(path -> classFile(folder, path.substring(folder.length())))
                        .toList();
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file.getName().substring(0, file.getName().lastIndexOf('.')).replace('/', '.');
    }

    @Override
    public @Nullable JavaFileObject getJavaFileForInput(Location location, String className, JavaFileObject.Kind kind) {
        String folder = folders.get(location);
        String path = className.replace('.', '/') + kind.extension;
        return folder == null || library.read(folder + path) == null ? null : classFile(folder, path);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
            Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
        return classFile("", className.replace('.', '/') + CLASS);
    }

    @Override
    public boolean hasLocation(Location location) {
        return folders.containsKey(location);
    }

    @Override
    public Iterable<Set<Location>> listLocationsForModules(Location location) {
        return location == StandardLocation.SYSTEM_MODULES ? List.of(Set.of(BASE)) : List.of();
    }

    @Override
    public String inferModuleName(Location location) {
        return "java.base";
    }

    @Override
    public boolean isSameFile(FileObject one, FileObject other) {
        return one.equals(other);
    }

    @Override
    public @Nullable ClassLoader getClassLoader(Location location) {
        return null;
    }

    @Override
    public @Nullable FileObject getFileForInput(Location location, String packageName, String name) {
        return null;
    }

    @Override
    public @Nullable FileObject getFileForOutput(
            Location location, String packageName, String name, FileObject sibling) {
        return null;
    }

    @Override
    public boolean handleOption(String current, Iterator<String> remaining) {
        return false;
    }

    @Override
    public int isSupportedOption(String option) {
        return -1;
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
