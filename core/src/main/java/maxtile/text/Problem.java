package maxtile.text;

/** What the reader can say about a line, in English and Korean. {0}, {1} and {2} stand for numbers. */
enum Problem {
    NO_BOARD("no board found; expected N and then N rows of N numbers", "보드가 없습니다. N 다음에 숫자 N개씩 N개의 행이 와야 합니다"),
    BINARY("this is binary data, not text", "텍스트가 아닌 바이너리 데이터입니다"),
    LONG_LINE("the line is longer than 1 MB", "한 줄이 1 MB보다 깁니다"),
    BAD_SIZE("N must be from 1 to 64", "N은 1 이상 64 이하여야 합니다"),
    BAD_TILE("cell {0} is neither 0 nor a power of two", "{0}번째 칸이 0도 2의 거듭제곱도 아닙니다"),
    NOT_A_NUMBER("a cell must be 0 or a power of two, written in digits", "칸에는 0이나 2의 거듭제곱을 숫자로 적어야 합니다"),
    SUM_TOO_LARGE("the tiles add up to more than 2^52", "타일의 합이 2^52보다 큽니다"),
    ROW_WIDTH("the row should have {0} cells, going by line {2}, and has {1}", "{2}번째 줄에 따르면 이 행은 {0}칸이어야 하는데 {1}칸입니다"),
    MISSING_ROW(
            "row {0} of {1} is missing from the board that starts on line {2}",
            "{2}번째 줄에서 시작한 보드의 {1}개 행 중 {0}번째 행이 없습니다"),
    EXTRA_ROW(
            "an extra row after a whole board; another board needs its N line, or a blank line and all its rows",
            "보드가 끝난 뒤에 행이 더 있습니다. 새 보드라면 N을 적거나, 빈 줄 뒤에 모든 행을 적으세요"),
    COMMENTED_ROW(
            "this row is a comment and others are not; remove the row or its comment mark",
            "이 행만 주석입니다. 행을 지우거나 주석 표시를 지우세요"),
    NUMBERED(
            "the first row and column look like headings; remove them, or put N on a line above if they are tiles",
            "첫 행과 첫 열이 번호로 보입니다. 번호라면 지우고, 타일이라면 윗줄에 N을 적으세요"),
    TOO_FEW_BOARDS("this announces {0} boards, but the input has {1}", "보드가 {0}개라고 했지만 입력에는 {1}개뿐입니다"),
    TOO_MANY_BOARDS("one board more than the {0} announced on line {1}", "{1}번째 줄에서 말한 {0}개보다 보드가 많습니다"),
    SKIPPED("skipped a line that may be meant as data or a setting", "데이터나 설정일 수도 있는 줄을 건너뛰었습니다"),
    BARE_NUMBER(
            "took the last number for an answer, but it may be a board cut short",
            "마지막 숫자를 답으로 읽었지만, 잘린 보드의 시작일 수도 있습니다"),
    ONE_LINE(
            "read this line as a whole board, since too few rows follow to make a square",
            "정사각형이 되기에는 행이 모자라서 이 한 줄을 보드 하나로 읽었습니다");

    final String english;
    final String korean;

    Problem(String english, String korean) {
        this.english = english;
        this.korean = korean;
    }
}
