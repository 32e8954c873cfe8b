/* The second core: a forked copy of the search. The library's Partner.java says what each function is for. */
#include "host.h"

#include <signal.h>
#include <stdatomic.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum outcome { UNFINISHED, REFUTED, MADE };

static struct {
    atomic_int branches_taken;
    atomic_int outcome;
} *shared;

static enum { ALONE, REFUSED, LEADER, FOLLOWER } role;
static volatile pid_t follower;
static int branches_met;

void maxtile_partner_start(void) {
    if (role != ALONE) return;
    role = REFUSED;
    if (sysconf(_SC_NPROCESSORS_ONLN) < 2) return;
    if (!shared) shared = mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED) return;
    shared->branches_taken = branches_met = 0;
    shared->outcome = UNFINISHED;

    /* A signal's handler has to know which process it is in. */
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    follower = fork();
    role = follower < 0 ? REFUSED : follower == 0 ? FOLLOWER : LEADER;
    sigprocmask(SIG_SETMASK, &before, NULL);
}

int32_t maxtile_partner_takes_next_branch(void) {
    if (role != LEADER && role != FOLLOWER) return 1;
    int branch = branches_met++;
    return shared->outcome != MADE && atomic_compare_exchange_strong(&shared->branches_taken, &branch, branch + 1);
}

static void await_follower(void) {
    waitpid(follower, NULL, 0);
    role = ALONE;
}

void maxtile_partner_dismiss(void) {
    if (role == FOLLOWER) _exit(0);
    if (role != LEADER) return;
    kill(follower, SIGKILL);
    await_follower();
}

int32_t maxtile_partner_meet(int32_t has_made_it, int32_t was_stopped) {
    if (role == FOLLOWER) shared->outcome = has_made_it ? MADE : was_stopped ? UNFINISHED : REFUTED;
    if (role != LEADER || has_made_it || was_stopped) {
        maxtile_partner_dismiss();
        return has_made_it;
    }
    await_follower();
    /* "No" holds only if every branch that the follower took was searched to its end. */
    if (shared->outcome == UNFINISHED) maxtile_hand_over();
    return shared->outcome == MADE;
}
