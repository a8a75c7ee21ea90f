# Made by queentab @version@. To make it again: @command@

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
    at = n - @first@
    return _@name@_MASKS[_@name@_STARTS[at]:_@name@_STARTS[at + 1]]


def @name@_count_solutions(n: int, blocked: int) -> int:
    """The number of placements that avoid the blocked cells, for n from @first@ to @last@."""
    return sum(not mask & blocked for mask in @name@_masks(n))


def @name@_count_pairs(n: int, blocked: int) -> int:
    """The number of (black, white) pairs of those placements that share no cell."""
    alive = [mask for mask in @name@_masks(n) if not mask & blocked]
    return 2 * sum(not a & b for at, a in enumerate(alive) for b in alive[:at])
