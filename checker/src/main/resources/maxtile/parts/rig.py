"""Deals boards to a block of a Python program, or logs its own, for Pass.java. Counts loops for LoopGuard.java."""


class MtState:
    size = passes = printed = seed = lowest = gaps = 0
    same = any = logs = False
    spins: "dict[int, int]" = {}
    text = ""
    write = print


def mt_dice(bound: int) -> int:
    MtState.seed = (MtState.seed * 75 + 74) % 65537
    return MtState.seed // 7 % bound


def mt_begin(size: int) -> None:
    if not 1 <= size <= 20:
        raise SystemExit
    MtState.size = 0 if size > 8 and mt_dice(4) else size
    MtState.lowest = 2 if size > 8 or mt_dice(3) else 128 << 2 * mt_dice(2)
    MtState.gaps = mt_dice(4)
    MtState.same, MtState.any = True, False
    MtState.text = f"\n@{size}"


def mt_log(size: int) -> None:
    MtState.size, MtState.logs, MtState.text = size, True, f"\n@{size}"


def mt_enter(line: int) -> None:
    MtState.spins[line] = 0


def mt_spin(line: int) -> None:
    MtState.spins[line] += 1
    if MtState.spins[line] > 30000:
        MtState.write(f"@!{line}", flush=True)
        raise SystemExit


def mt_key(value: object) -> None:
    MtState.text += "|" + (f"{value!r}".replace(" ", "") if isinstance(value, (int, str, tuple)) else "?")


def mt_cells() -> int:
    return MtState.size * MtState.size


def mt_row(cell: int) -> int:
    return cell // MtState.size


def mt_column(cell: int) -> int:
    return cell % MtState.size


def mt_see(tile: int, result: int) -> None:
    MtState.same &= tile == result
    MtState.any |= tile != 0
    if not MtState.passes:
        MtState.seed = (MtState.seed * 3 + tile) % 65537


def mt_copied() -> int:
    return mt_cells() if MtState.same and MtState.any else 0


def mt_deal() -> int:
    return 0 if mt_dice(5) < MtState.gaps else MtState.lowest << mt_dice(5 if MtState.lowest < 512 else 4) // 2


def mt_show(tile: int) -> None:
    MtState.text += f" {tile}"


def mt_flush(last: str) -> None:
    if MtState.size:
        MtState.write(MtState.text, end=last, flush=True)
        MtState.printed += len(MtState.text)
    MtState.text = ""


def mt_start() -> None:
    mt_flush(" >")


def mt_end() -> None:
    mt_flush("\n@=")


def mt_done() -> None:
    mt_flush(" .\n")
    MtState.passes += MtState.size > 0
    if MtState.logs:
        if MtState.passes > 8000:
            raise SystemExit(1)
    elif MtState.passes >= (8 if MtState.size == 4 else 24) or MtState.printed > 5000:
        raise SystemExit


def mt_result(board: "list[list[int]]") -> "list[list[int]]":
    mt_end()
    for cell in range(mt_cells()):
        mt_show(board[mt_row(cell)][mt_column(cell)])
    mt_done()
    return board
