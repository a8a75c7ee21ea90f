@if module@
# Made by queentab @version@. To make it again: @command@

@end@
from operator import index as _@name@_index

# N-queens answers from tables. In a mask, cell (row, column) is bit 8 * row + column.

_@name@_COUNTS = (
    @counts@
)
_@name@_STARTS = (
    @starts@
)
_@name@_MASKS = (
    @masks@
)


def @name@_count(n: int) -> int:
    """The number of ways to put n queens on the open n x n board, for n from 0 to @max@."""
    if not 0 <= n <= @max@:
        raise ValueError("size {} is not in 0..@max@".format(n))
    return _@name@_COUNTS[n]


def @name@_masks(n: int) -> "tuple[int, ...]":
    """Every placement, in lexicographic order, for n from @first@ to @last@."""
    if not @first@ <= n <= @last@:
        raise ValueError("size {} is not in @first@..@last@".format(n))
    at = _@name@_index(n) - @first@
    return _@name@_MASKS[_@name@_STARTS[at]:_@name@_STARTS[at + 1]]


def @name@_count_solutions(n: int, blocked: int) -> int:
    """The number of placements that avoid the blocked cells, for n from @first@ to @last@."""
    blocked = _@name@_index(blocked)
    return sum(not mask & blocked for mask in @name@_masks(n))


def @name@_count_pairs(n: int, blocked: int) -> int:
    """The number of (black, white) pairs of those placements that share no cell.

    A set of pairs is one integer, with a bit for each. Each row's byte of blocked cells
    picks the set that it spares, and the answer is the size of what all eight spare.
    """
    r0, r1, r2, r3, r4, r5, r6, r7 = _@name@_SPARED.get(n) or _@name@_spared(n)
    cells = _@name@_index(blocked) & 0xFFFFFFFFFFFFFFFF
    b0, b1, b2, b3, b4, b5, b6, b7 = cells.to_bytes(8, "little")
    spared = r0[b0] & r1[b1] & r2[b2] & r3[b3] & r4[b4] & r5[b5] & r6[b6] & r7[b7]
    return 2 * _@name@_ones(spared)


_@name@_SPARED = {}  # type: dict[int, list[list[int]]]
_@name@_ones = getattr(int, "bit_count", lambda bits: bin(bits).count("1"))


def _@name@_spared(n: int) -> "list[list[int]]":
    """Makes the sets of one size when it is first asked about."""
    masks = @name@_masks(n)
    pairs = [(i, j) for i, a in enumerate(masks) for j, b in enumerate(masks[:i]) if not a & b]
    pairs_of = [0] * len(masks)
    for bit, (i, j) in enumerate(pairs):
        pairs_of[i] |= 1 << bit
        pairs_of[j] |= 1 << bit
    rows = [[(1 << len(pairs)) - 1] for _ in range(8)]
    for cell in range(64):
        lost = 0
        for mask, own in zip(masks, pairs_of):
            lost |= own if mask >> cell & 1 else 0
        rows[cell // 8] += [spared & ~lost for spared in rows[cell // 8]]
    _@name@_SPARED[n] = rows
    return rows
