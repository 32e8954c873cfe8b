package maxtile.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import maxtile.Installed;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.messages.Messages;
import maxtile.solver.Solver;
import maxtile.text.BoardReader;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Steps through pages in headless Chromium. */
@Tag("slow")
class PageTest {
    /** Finds each tile's cell from where it is on the screen, once it has come to rest. */
    private static final String VISIBLE_TILES = """
            document.getAnimations().forEach((animation) => animation.finish());
            const board = document.querySelectorAll(".board")[arguments[0]];
            const frame = board.getBoundingClientRect();
            return [...board.querySelectorAll(arguments[1])]
              .filter((tile) => tile.checkVisibility({ opacityProperty: true }))
              .map((tile) => {
                const { x, y, width } = tile.getBoundingClientRect();
                return [(y - frame.y) / width, (x - frame.x) / width, Number(tile.textContent)].map(Math.round);
              });""";

    private static ChromeDriver browser;

    @TempDir
    Path folder;

    @BeforeAll
    static void startBrowser() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(Installed.require("chromium"))
                .addArguments(
                        "--headless", "--disable-gpu", "--disable-dev-shm-usage", "--disable-quic", "--no-first-run")
                .addArguments("--disable-background-networking", "--disable-component-update", "--disable-sync");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(Installed.require("chromedriver"))
                        .build(),
                options);
    }

    @AfterAll
    static void stopBrowser() {
        if (browser != null) {
            browser.quit();
        }
    }

    @ParameterizedTest
    @CsvSource({"../examples/board.txt, 5", "../bench/boards/half-1.in, 8"})
    void everyStepShowsTheLibrarysBoard(Path file, int moves) throws IOException {
        Board start = BoardReader.parse(Files.readString(file)).get(0);
        Play play = Play.of(start, new Solver().solve(start, moves).moves());
        open("heading", play);
        long winners =
                tiles(0, ".winner").stream().mapToLong(tile -> tile.get(2)).sum();
        assertThat(winners).isEqualTo(play.end().largestTile());
        for (long[][] grid : play.grids()) {
            assertThat(shown(0, start.size())).isEqualTo(Board.of(grid));
            browser.findElement(By.tagName("body")).sendKeys(Keys.ARROW_RIGHT);
        }
        assertThat(tiles(0, ".answer"))
                .singleElement()
                .extracting(tile -> tile.get(2))
                .isEqualTo(play.end().largestTile());
        browser.findElement(By.className("back")).click();
        assertThat(shown(0, start.size())).isEqualTo(play.board(play.moves().size() - 1));
        browser.executeScript("const slider = document.querySelector('[type=range]'); slider.value = 0;"
                + " slider.dispatchEvent(new Event('input'))");
        assertThat(shown(0, start.size())).isEqualTo(start);
        // Both clicks in one script, so that no timer can run between them.
        browser.executeScript("const play = document.querySelector('.play'); play.click(); play.click()");
        assertThat(shown(0, start.size())).isEqualTo(play.board(1));
    }

    @Test
    void aMistakenPlayStandsBesideTheRightOneAndTextStaysText() throws IOException {
        List<Board> boards = BoardReader.parse("2 2\n0 4\n\n8 0\n0 0");
        String text = "</script><img src=x> {{data}} $1 <!--";
        List<Direction> left = List.of(Direction.LEFT);
        open(text, Play.of(boards.get(0), left), Play.through(left, boards).captioned(text));
        assertThat(browser.findElements(By.className("mark"))).hasSize(4).allMatch(mark -> mark.isDisplayed());
        assertThat(shown(0, 2)).isEqualTo(boards.get(0).move(Direction.LEFT));
        assertThat(shown(1, 2)).isEqualTo(boards.get(1));
        assertThat(browser.findElement(By.tagName("h1")).getText()).isEqualTo(text);
        assertThat(browser.findElements(By.tagName("img"))).isEmpty();
    }

    @Test
    void spacePlaysAfterAClickAndTheLastStepKeepsTheFocus() throws IOException {
        open("", Play.of(BoardReader.parse("2 2\n0 4").get(0), List.of(Direction.LEFT)));
        WebElement forward = browser.findElement(By.className("forward"));
        forward.click();
        assertThat(browser.switchTo().activeElement()).isEqualTo(forward);
        browser.findElement(By.className("back")).click();
        browser.switchTo().activeElement().sendKeys(Keys.SPACE);
        assertThat(browser.findElement(By.tagName("output")).getText()).isEqualTo("1 / 1");
    }

    @Test
    void withNoMoveItSaysWhyAndHasNoControls() throws IOException {
        open("", Play.of(Board.of(new long[] {2}), List.of()));
        assertThat(browser.findElement(By.className("controls")).isDisplayed()).isFalse();
        assertThat(browser.findElement(By.className("still")).getText()).contains("재생할 이동이 없습니다");
    }

    private void open(String heading, Play... plays) throws IOException {
        String page = new Page(
                        heading,
                        List.of(new Part.Words(heading), Part.Source.around(List.of(heading), 1)),
                        List.of(plays),
                        new Messages(Locale.KOREAN))
                .html();
        browser.get(Files.writeString(folder.resolve("page.html"), page).toUri().toString());
    }

    @SuppressWarnings("unchecked")
    private static List<List<Long>> tiles(int play, String selector) {
        return (List<List<Long>>) browser.executeScript(VISIBLE_TILES, play, selector);
    }

    private static Board shown(int play, int size) {
        long[][] rows = new long[size][size];
        tiles(play, ".tile")
                .forEach(tile -> rows[tile.get(0).intValue()][tile.get(1).intValue()] += tile.get(2));
        return Board.of(rows);
    }
}
