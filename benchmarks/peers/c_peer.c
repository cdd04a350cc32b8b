/* Hand-specialised loops on xoshiro256++ with Lemire bounded ints (gcc -O3 -march=native): c_peer WORKLOAD SECONDS */
#define _POSIX_C_SOURCE 200809L
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { BATCH = 1 << 18, JOKER = 0 };
static const double WARM_UP_SECONDS = 0.1;

typedef struct { uint64_t a, b, c, d; } Rng;
typedef struct { uint64_t count, hits; double seconds; } Result;
typedef uint64_t (*Workload)(Rng *, int);

/* A workload returns one answer. Its others go here, so that the compiler cannot drop their work. */
static volatile uint64_t other_answers;

static inline uint64_t rotate_left(uint64_t x, int k) { return x << k | x >> (64 - k); }

static inline uint64_t next_word(Rng *g) {
    uint64_t word = rotate_left(g->a + g->d, 23) + g->a;
    uint64_t shifted = g->b << 17;
    g->c ^= g->a;
    g->d ^= g->b;
    g->b ^= g->c;
    g->a ^= g->d;
    g->c ^= shifted;
    g->d = rotate_left(g->d, 45);
    return word;
}

/* Uniform in [0, bound), without bias. */
static inline uint32_t below(Rng *g, uint32_t bound) {
    uint64_t product = (next_word(g) >> 32) * bound;
    if (__builtin_expect((uint32_t)product < bound, 0)) {
        uint32_t reject_below = -bound % bound;
        while ((uint32_t)product < reject_below) product = (next_word(g) >> 32) * bound;
    }
    return (uint32_t)(product >> 32);
}

/* Each workload copies the generator into a local so that its state stays in registers. */
static uint64_t urn_with(Rng *shared, int trials) {
    Rng g = *shared;
    uint64_t hits = 0;
    for (int t = 0; t < trials; t++) {
        uint32_t first = below(&g, 6) < 3;
        uint32_t second = below(&g, 6) < 3;
        hits += first & second;
    }
    *shared = g;
    return hits;
}

static uint64_t urn_without(Rng *shared, int trials) {
    Rng g = *shared;
    uint64_t hits = 0;
    for (int t = 0; t < trials; t++) {
        uint32_t first = below(&g, 6) < 3;
        uint32_t second = below(&g, 5) < 3 - first;
        hits += first & second;
    }
    *shared = g;
    return hits;
}

/* Neither urn can be empty before the fifth draw, so the choice of urn is always one of two. */
static uint64_t two_urns(Rng *shared, int trials) {
    Rng g = *shared;
    uint64_t hits = 0;
    for (int t = 0; t < trials; t++) {
        uint32_t balls[2] = {6, 5}, red[2] = {2, 3}, green[2] = {3, 0};
        for (int draw = 0; draw < 5; draw++) {
            uint32_t urn = below(&g, 2);
            uint32_t ball = below(&g, balls[urn]--);
            uint32_t is_red = ball < red[urn];
            green[urn] -= (ball < red[urn] + green[urn]) - is_red;
            red[urn] -= is_red;
        }
        hits += (red[0] + red[1] == 5 - 2) & (green[0] == 3 - 1);
    }
    *shared = g;
    return hits;
}

static uint64_t deck(Rng *shared, int trials) {
    Rng g = *shared;
    uint64_t hits = 0;
    for (int t = 0; t < trials; t++) {
        uint32_t lands = 24;
        for (uint32_t cards = 60; cards > 53; cards--) lands -= below(&g, cards) < lands;
        uint32_t drawn = 24 - lands;
        hits += (drawn >= 2) & (drawn <= 4);
    }
    *shared = g;
    return hits;
}

static uint64_t jokers(Rng *shared, int rolls) {
    Rng g = *shared;
    uint64_t hits = 0;
    for (int t = 0; t < rolls; t++) {
        uint32_t shown = 0;
        while (shown < 6 && below(&g, 6) == JOKER) shown++;
        hits += shown == 6;
    }
    *shared = g;
    return hits;
}

static uint64_t birthday_pair(Rng *shared, int trials) {
    Rng g = *shared;
    uint64_t hits = 0;
    for (int t = 0; t < trials; t++) {
        uint64_t seen[6] = {0}, repeated = 0;
        for (int person = 0; person < 23; person++) {
            uint32_t day = below(&g, 365);
            uint64_t bit = 1ull << (day & 63);
            repeated |= seen[day >> 6] & bit;
            seen[day >> 6] |= bit;
        }
        hits += repeated != 0;
    }
    *shared = g;
    return hits;
}

static uint64_t top_ten(Rng *shared, int trials) {
    Rng g = *shared;
    uint64_t hits = 0;
    for (int t = 0; t < trials; t++) {
        uint64_t counts = 0; /* five bits per face */
        for (int die = 0; die < 20; die++) counts += 1ull << 5 * below(&g, 12);
        uint32_t wanted = 10, sum = 0;
        for (int face = 11; face >= 0; face--) {
            uint32_t count = counts >> 5 * face & 31, kept = count < wanted ? count : wanted;
            sum += kept * (face + 1);
            wanted -= kept;
        }
        hits += sum == 70;
    }
    *shared = g;
    return hits;
}

/* Adds the arrivals until three share a birthday; the wait for a pair is run too, as in the model. */
static uint64_t birthday_wait(Rng *shared, int trials) {
    Rng g = *shared;
    uint64_t pair = 0, triple = 0;
    for (int t = 0; t < trials; t++) {
        uint8_t born[384] = {0};
        do pair++; while (++born[below(&g, 365)] < 2);
        memset(born, 0, sizeof born);
        do triple++; while (++born[below(&g, 365)] < 3);
    }
    *shared = g;
    other_answers += pair;
    return triple;
}

/* Adds the accepted trials in which the moved ball was white: 2/9 of all. */
static uint64_t transfer_which_ball(Rng *shared, int trials) {
    Rng g = *shared;
    uint64_t hits = 0, accepted = 0;
    for (int t = 0; t < trials; t++) {
        uint32_t moved_white = below(&g, 6) < 2;
        uint32_t picked_white = below(&g, 3) < 1 + moved_white;
        accepted += picked_white;
        hits += picked_white & moved_white;
    }
    *shared = g;
    other_answers += accepted;
    return hits;
}

/* Adds the hands with four aces. A card is a 1 in its rank's byte, and the deck stays shuffled between trials. */
static uint64_t bridge_honours(Rng *shared, int trials) {
    Rng g = *shared;
    uint64_t deck[52], four_aces = 0, yarborough = 0, points_37 = 0, both = 0;
    for (int card = 0; card < 52; card++) deck[card] = card < 20 ? 1ull << 8 * (card / 4) : 0;
    for (int t = 0; t < trials; t++) {
        uint64_t hands[2] = {0, 0};
        /* South's cards matter only beside a Yarborough. */
        for (int player = 0; player < 2 && hands[0] == 0; player++) {
            for (uint32_t left = 52 - 13 * player; left > 39u - 13 * player; left--) {
                uint32_t at = below(&g, left);
                uint64_t card = deck[at];
                deck[at] = deck[left - 1];
                deck[left - 1] = card;
                hands[player] += card;
            }
        }
        uint64_t north = hands[0];
        yarborough += north == 0;
        four_aces += (north & 255) == 4;
        points_37 += 4 * (north & 255) + 3 * (north >> 8 & 255) + 2 * (north >> 16 & 255) + (north >> 24 & 255) == 37;
        both += (north | hands[1]) == 0;
    }
    *shared = g;
    other_answers += yarborough + points_37 + both;
    return four_aces;
}

static const struct { const char *name; Workload run; } WORKLOADS[] = {
    {"urn-with", urn_with}, {"urn-without", urn_without}, {"two-urns", two_urns}, {"deck", deck}, {"jokers", jokers},
    {"birthday-pair", birthday_pair}, {"top-ten-of-twenty-d12", top_ten}, {"birthday-wait", birthday_wait},
    {"transfer-which-ball", transfer_which_ball}, {"bridge-honours", bridge_honours},
};

static double cpu_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return now.tv_sec + now.tv_nsec * 1e-9;
}

static Result measure(Workload run, Rng *g, double seconds) {
    Result result = {0, 0, 0};
    double start = cpu_seconds();
    do {
        result.hits += run(g, BATCH);
        result.count += BATCH;
        result.seconds = cpu_seconds() - start;
    } while (result.seconds < seconds);
    return result;
}

int main(int argc, char **argv) {
    for (size_t i = 0; argc == 3 && i < sizeof WORKLOADS / sizeof *WORKLOADS; i++) {
        if (strcmp(argv[1], WORKLOADS[i].name) != 0) continue;
        Rng g = {0x243F6A8885A308D3u, 0x13198A2E03707344u, 0xA4093822299F31D0u, 0x082EFA98EC4E6C89u};
        measure(WORKLOADS[i].run, &g, WARM_UP_SECONDS);
        Result r = measure(WORKLOADS[i].run, &g, atof(argv[2]));
        double estimate = (double)r.hits / r.count;
        if (WORKLOADS[i].run == jokers) estimate = r.hits ? 1 / estimate : NAN;
        printf("c,%s,%" PRIu64 ",%.3f,%.0f,%.6f\n", argv[1], r.count, r.seconds, r.count / r.seconds, estimate);
        return 0;
    }
    fputs("usage: c_peer WORKLOAD SECONDS\n", stderr);
    return 2;
}
