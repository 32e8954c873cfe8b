/* The shell launcher, which starts Java. */

/* Whether it would have run this program. */
int launcher_allows_native(void);

/* Returns only if it cannot be started. */
void launcher_become(char **arguments);
