#include <stdio.h>
#include <stdlib.h>
int n;
void push(const int *from, int *to, int first, int along, int across) {
    for (int i = 0; i < n; i++) {
        int p = first + i * across, last = 0;
        for (int j = 0; j < n; j++) {
            int v = from[first + i * across + j * along];
            if (v && v == last) to[p - along] *= 2, last = 0;
            else if (v) to[p] = last = v, p += along;
        }
    }
}
int go(int *g, int k) {
    int best = 0;
    if (k == 0) {
        for (int i = 0; i < n - 1; i++) if (g[i] > best) best = g[i];
        return best;
    }
    int first[] = {0, n - 1, 0, n * n - n}, along[] = {1, -1, n, -n}, across[] = {n, n, 1, 1};
    for (int d = 0; d < 4; d++) {
        int *t = calloc(n * n, sizeof(int));
        push(g, t, first[d], along[d], across[d]);
        int r = go(t, k - 1);
        if (r > best) best = r;
        free(t);
    }
    return best;
}
int main(void) {
    scanf("%d", &n);
    int *g = malloc(n * n * sizeof(int));
    for (int i = 0; i < n * n; i++) scanf("%d", g + i);
    printf("%d\n", go(g, 5));
    return 0;
}
