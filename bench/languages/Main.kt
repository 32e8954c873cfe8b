fun slide(row: List<Int>): List<Int> {
    val out = mutableListOf<Int>()
    var mergeable: Int
    mergeable = -1
    for (tile in row.filter { it > 0 }) {
        if (tile == mergeable) { out[out.size - 1] = 2 * tile; mergeable = 0 }
        else { out.add(tile); mergeable = tile }
    }
    return out + List(row.size - out.size) { 0 }
}

fun search(start: List<List<Int>>, left: Int): Int {
    var board = start
    var best = board.maxOf { row -> row.maxOf { it } }
    if (left > 0) repeat(4) {
        board = board.indices.map { column -> board.map { it[column] }.asReversed() }
        best = maxOf(best, search(board.map(::slide), left - 1))
    }
    return best
}

fun main() {
    val n = readln().trim().toInt()
    println(search(List(n) { readln().trim().split(" ").map(String::toInt) }, 5))
}
