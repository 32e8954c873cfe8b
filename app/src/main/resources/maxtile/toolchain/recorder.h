/* What an instrumented C or C++ program calls. It includes nothing, so that it takes no name from the program. */
#ifdef __cplusplus
extern "C" {
#endif

/* Names the place that the next grid is for. The index is -1, or its place in a stack of grids. */
void maxtile_place(int id, const char *name, int index);

/* A count that is not known is -1. */
void maxtile_flat(const volatile void *cells, long count, long cell_bytes);
void maxtile_grid(const volatile void *cells, long rows, long row_bytes, long cell_bytes);
void maxtile_rows(const volatile void *pointers, long rows, long cell_bytes);

/* A grid can also be given cell by cell. */
int maxtile_size(void);
void maxtile_cell(long long value);
void maxtile_end_row(void);
void maxtile_end_grid(void);

int maxtile_enter(const char *function);
void maxtile_line(int line);
void maxtile_leave(int *frame);

#ifdef __cplusplus
}

/* For the types that only the compiler knows. Of each set of overloads, the highest rank that compiles is taken. */
namespace maxtile {
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};

template <class T> auto tile(const T &pair, int) -> decltype((long long)~pair.first) { return pair.first; }
template <class T> long long tile(const T &, long) { return -1; }

template <class Row> void cells(const Row &row, long most) {
    for (auto cell = row.begin(); cell != row.end() && most-- > 0; ++cell) maxtile_cell(*cell);
    maxtile_end_row();
}

template <class T> void look(int, const char *, int, const T &, Rank<0>) {}

/* The complement keeps this to whole numbers, and to no flags that are packed in bits. */
template <class T> auto look(int id, const char *name, int index, const T &flat, Rank<1>) -> decltype(void(~*flat.data())) {
    long side = maxtile_size() + 2;
    if (long(flat.size()) < long(maxtile_size()) * maxtile_size()) return;
    maxtile_place(id, name, index);
    cells(flat, side * side);
    maxtile_end_grid();
}

template <class T>
auto look(int id, const char *name, int index, const T &grid, Rank<2>) -> decltype(void(~*&*grid.begin()->begin())) {
    long side = maxtile_size() + 2;
    long rows = 0;
    if (long(grid.size()) < maxtile_size()) return;
    maxtile_place(id, name, index);
    for (auto row = grid.begin(); row != grid.end() && rows++ < side; ++row) cells(*row, side);
    maxtile_end_grid();
}

template <class T>
auto look(int id, const char *name, int, const T &stack, Rank<3>) -> decltype(void(~*&*stack[0].begin()->begin())) {
    for (int i = 0; i < long(stack.size()) && stack.size() <= 12; i++) look(id, name, i, stack[i], Rank<2>());
}

template <class T> auto look(int id, const char *name, int index, const T &pair, Rank<4>) -> decltype(void(pair.second)) {
    look(id, name, index, pair.first, Rank<2>());
    look(id, name, index, pair.second, Rank<2>());
}

template <class T> void look(int id, const char *name, int index, const T &value) { look(id, name, index, value, Rank<4>()); }

/* The value as one of the program's own structures, or null if it is of another type. */
template <class Wanted> const Wanted *as(const Wanted &value, Rank<1>, const Wanted *) { return &value; }
template <class Wanted, class T> const Wanted *as(const T &, Rank<0>, const Wanted *) { return 0; }
} // namespace maxtile
#endif
