package maxtile.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import maxtile.board.Board;
import maxtile.board.Boards;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardReaderTest {
    private static final Path PASTES = Path.of("src/test/resources/pastes");

    /** All that a reader says of one input, in order. */
    private static final class Transcript implements BoardReader.Listener {
        final List<Board> boards = new ArrayList<>();
        final List<String> events = new ArrayList<>();
        final StringBuilder messages = new StringBuilder();
        Notice error;

        Transcript(byte[] input) throws IOException {
            BoardReader reader = BoardReader.of(new ByteArrayInputStream(input), this);
            try {
                for (var board = reader.read(); board.isPresent(); board = reader.read()) {
                    boards.add(board.get());
                    events.add(board.get().toString().lines().skip(1).collect(Collectors.joining("/")));
                }
            } catch (BoardFormatException broken) {
                error = broken.notice();
                events.add("error@" + error.line());
                messages.append(error);
            }
        }

        @Override
        public void note(Notice notice) {
            events.add("note@" + notice.line());
            messages.append(notice);
        }

        @Override
        public void claim(long line, long answer) {
            events.add("claim " + answer);
            messages.append(answer);
        }
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/pastes/expected.tsv", delimiter = '\t', numLinesToSkip = 1)
    void pastedFiles(String file, String boards, Long errorLine, String mention) throws IOException {
        Transcript read = new Transcript(Files.readAllBytes(PASTES.resolve(file)));
        assertThat(read.boards)
                .isEqualTo(
                        boards == null
                                ? List.of()
                                : Stream.of(boards.split(", ")).map(Boards::of).toList());
        assertThat(read.error == null ? null : read.error.line()).isEqualTo(errorLine);
        if (mention != null) {
            assertThat(read.messages).contains(mention);
        }
    }

    /** In the table, ¶ is a line break and » a tab. */
    @ParameterizedTest
    @CsvFileSource(resources = "/forms.txt", delimiterString = "::", quoteCharacter = '§', commentCharacter = '※')
    void forms(String input, String events) throws IOException {
        Transcript read =
                new Transcript(input.replace('¶', '\n').replace('»', '\t').getBytes(UTF_8));
        assertThat(String.join(", ", read.events)).as("%s", read.messages).isEqualTo(events);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM", "MS949"})
    void encodingsAndLineEnds(String charset) throws IOException {
        for (String end : List.of("\n", "\r\n", "\r")) {
            String text = String.join(end, "예제 입력 1", "2", "2 4", "8 16", "=> 16", "2", "2 6", "2 2");
            assertThat(new Transcript(text.getBytes(Charset.forName(charset))).events)
                    .containsExactly("2 4/8 16", "claim 16", "error@7");
        }
    }

    @Test
    void unicodeSpacesLineEndsAndInvisibleCharacters() throws IOException {
        assertThat(BoardReader.parse("\uFEFF２\u20282\u200B\u2009\u202A4\u2060\u00858\u31641\u00AD6\u001A"))
                .containsExactly(Boards.of("2 4 / 8 16"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"2\n2 2\n4 4\n", "1\n8\n", "2 2\n4 4\n", "2,,\n,2,\n4,4,4\n", "3 2 2 2 4 4 4 8 8 8\n"})
    void aTerminalIsNotReadPastTheLastRow(String typed) throws IOException {
        InputStream notTypedYet = new InputStream() {
            @Override
            public int read() {
                throw new AssertionError("would wait");
            }
        };
        InputStream in = new SequenceInputStream(new ByteArrayInputStream(typed.getBytes(UTF_8)), notTypedYet);
        assertThat(BoardReader.interactive(in, new BoardReader.Listener() {}).read())
                .contains(BoardReader.parse(typed).get(0));
    }

    @Test
    void limitsAreNamed() throws IOException {
        assertThat(new Transcript(("2\n" + "2 ".repeat(600_000)).getBytes(UTF_8)).messages)
                .contains("line 2", "1 MB");
        assertThat(new Transcript(new byte[] {'2', '\n', (byte) 0x89, 1, 2}).messages)
                .contains("line 2", "binary");
        assertThat(new Transcript("65\n".getBytes(UTF_8)).error.message(Locale.KOREA))
                .contains("1번째 줄", "64");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a", "a=", "[", "; ", "*", "\t", "a<", "1,", "\" ", "-", "a:", "[]"})
    void aLongLineOfAnythingGivesALocatedError(String piece) throws IOException {
        assertThat(new Transcript(piece.repeat(100_000).getBytes(UTF_8)).error.line())
                .isPositive();
    }

    @Test
    void whatABoardPrintsReadsBack() throws IOException {
        Random random = new Random(1);
        for (int size = 1; size <= Board.MAX_SIZE; size++) {
            List<Board> boards = List.of(Boards.random(random, 2 + size / 2), Boards.random(random, size));
            assertThat(BoardReader.parse(boards.get(0).toString() + boards.get(1)))
                    .isEqualTo(boards);
        }
    }

    @Test
    void anyBytesGiveBoardsOrALocatedError() throws IOException {
        Random random = new Random(2);
        byte[] likely = "0124 \n\n\t,;[]{}/#=>-ans".getBytes(UTF_8);
        List<Path> files;
        try (var listed = Files.list(PASTES)) {
            files = listed.sorted().toList();
        }
        for (int i = 0; i < 10_000; i++) {
            byte[] input = Files.readAllBytes(files.get(i % files.size()));
            for (int edits = 1 + random.nextInt(1 << random.nextInt(7)); edits > 0 && input.length > 0; edits--) {
                input[random.nextInt(input.length)] =
                        i % 5 == 0 ? (byte) random.nextInt() : likely[random.nextInt(likely.length)];
            }
            Transcript read = new Transcript(input);
            assertThat(read.error == null ? (long) read.boards.size() : read.error.line())
                    .isBetween(1L, input.length + 1L);
        }
    }
}
