/* A loop for each of some models of steps (gcc -O3 -march=native): c_peer MODEL SECONDS */
#include "peer.h"

TRIAL(urn_with) {
    uint32_t first = below(g, 6) < 3;
    uint32_t second = below(g, 6) < 3;
    ask(t, 0, first & second);
}

TRIAL(urn_without) {
    uint32_t first = below(g, 6) < 3;
    uint32_t second = below(g, 5) < 3 - first;
    ask(t, 0, first & second);
}

/* Neither urn can be empty before the fifth draw, so the choice of urn is always one of two. */
TRIAL(two_urns) {
    uint32_t balls[2] = {6, 5}, red[2] = {2, 3}, green[2] = {3, 0};
    for (int draw = 0; draw < 5; draw++) {
        uint32_t urn = below(g, 2);
        uint32_t ball = below(g, balls[urn]--);
        uint32_t is_red = ball < red[urn];
        green[urn] -= (ball < red[urn] + green[urn]) - is_red;
        red[urn] -= is_red;
    }
    ask(t, 0, (red[0] + red[1] == 5 - 2) & (green[0] == 3 - 1));
}

TRIAL(deck) {
    uint32_t lands = 24;
    for (uint32_t cards = 60; cards > 53; cards--) lands -= below(g, cards) < lands;
    uint32_t drawn = 24 - lands;
    ask(t, 0, (drawn >= 2) & (drawn <= 4));
}

/* A turn of this loop is one roll. A roll that is not all jokers adds to the wait without ending it. */
TRIAL(jokers) {
    uint32_t shown = 0;
    while (shown < 6 && below(g, 6) == 0) shown++;
    ask(t, 0, 1);
    t->refused[0] += shown < 6;
}

TRIAL(birthday_pair) {
    uint64_t seen[6] = {0}, repeated = 0;
    for (int person = 0; person < 23; person++) {
        uint32_t day = below(g, 365);
        uint64_t bit = 1ull << (day & 63);
        repeated |= seen[day >> 6] & bit;
        seen[day >> 6] |= bit;
    }
    ask(t, 0, repeated != 0);
}

TRIAL(top_ten) {
    uint64_t counts = 0; /* five bits per face */
    for (int i = 0; i < 20; i++) counts += 1ull << 5 * below(g, 12);
    uint32_t wanted = 10, sum = 0;
    for (int face = 11; face >= 0; face--) {
        uint32_t count = counts >> 5 * face & 31, kept = count < wanted ? count : wanted;
        sum += kept * (face + 1);
        wanted -= kept;
    }
    ask(t, 0, sum == 70);
}

TRIAL(birthday_wait) {
    uint8_t born[384] = {0};
    do ask(t, 0, 1); while (++born[below(g, 365)] < 2);
    memset(born, 0, sizeof born);
    do ask(t, 1, 1); while (++born[below(g, 365)] < 3);
}

TRIAL(transfer_which_ball) {
    uint32_t moved_white = below(g, 6) < 2;
    ask_given(t, 0, below(g, 3) < 1 + moved_white, moved_white);
}

/* A card is a 1 in its rank's byte. */
static uint64_t honours[52];

TRIAL(bridge_honours) {
    uint64_t north = 0, south = 0;
    for (uint32_t left = 52; left > 39; left--) north += deal(g, honours, left);
    /* South's cards matter only beside a Yarborough. */
    if (north == 0) {
        for (uint32_t left = 39; left > 26; left--) south += deal(g, honours, left);
    }
    ask(t, 0, north == 0);
    ask(t, 1, (north & 255) == 4);
    ask(t, 2, 4 * (north & 255) + 3 * (north >> 8 & 255) + 2 * (north >> 16 & 255) + (north >> 24 & 255) == 37);
    ask(t, 3, (north | south) == 0);
}

/* Sinks a value into a falling list of the best so far, without a branch. */
static inline void keep_best(int *best, int size, int value) {
#pragma GCC unroll 8
    for (int i = 0; i < size; i++) {
        int lower = min(best[i], value);
        best[i] = max(best[i], value);
        value = lower;
    }
}

TRIAL(median_of_fifteen) {
    int best[8] = {0};
    for (int i = 0; i < 15; i++) keep_best(best, 8, die(g, 1000));
    ask(t, 0, best[7]);
}

TRIAL(best_of_forty) {
    int best[5] = {0};
    for (int i = 0; i < 40; i++) keep_best(best, 5, die(g, 100));
    ask(t, 0, best[0] + best[1] + best[2] + best[3] + best[4]);
}

/* A ball is a 1 in its colour's byte. */
static uint64_t coloured[5000];

TRIAL(large_urn) {
    uint64_t drawn = 0;
    for (uint32_t left = 5000; left > 4960; left--) drawn += deal(g, coloured, left);
    int a = drawn & 255, b = drawn >> 8 & 255, c = drawn >> 16 & 255, d = drawn >> 24 & 255;
    ask(t, 0, (a > b) & (b > c) & (c > d));
    ask(t, 1, ((drawn - 0x0101010101010101u) & 0x8080808080808080u) == 0);
    ask(t, 2, (drawn >> 48 & 255) + (drawn >> 56));
}

TRIAL(compound_wait) {
    int rolls = 0, sum = 0, twenties = 0, ones = 0;
    do {
        int face = die(g, 20);
        rolls++;
        sum += face;
        twenties += face == 20;
        ones += face == 1;
    } while (!(((sum >= 400) & (twenties >= 2)) | (ones >= 4)));
    ask(t, 0, rolls);
    ask(t, 1, sum);
}

TRIAL(many_means) {
    int sum = 0, best[2] = {0}, ones = 0, criticals = 0;
    uint32_t seen = 0;
    for (int i = 0; i < 10; i++) {
        int face = die(g, 20);
        sum += face;
        keep_best(best, 2, face);
        ones += face == 1;
        criticals += face >= 19;
        seen |= 1u << face;
    }
    int lowest = __builtin_ctz(seen);
    ask(t, 0, sum);
    ask(t, 1, best[0]);
    ask(t, 2, lowest);
    ask(t, 3, best[0] - lowest);
    ask(t, 4, ones);
    ask(t, 5, criticals);
    ask(t, 6, __builtin_popcount(seen));
    ask(t, 7, best[0] + best[1]);
}

/* With 32 bits one draw in fourteen would be rejected, so this takes all 64. */
static inline int billion_faces(Rng *g) {
    const uint64_t faces = 1000000000;
    unsigned __int128 product;
    do product = (unsigned __int128)next_word(g) * faces; while ((uint64_t)product < -faces % faces);
    return 1 + (int)(product >> 64);
}

TRIAL(huge_die) { ask(t, 0, billion_faces(g)); }

TRIAL(long_polya) {
    uint32_t red = 3, not_blue = 5;
    for (uint32_t balls = 6; balls < 66; balls++) {
        uint32_t ball = below(g, balls);
        red += ball < red;
        not_blue += ball < not_blue;
    }
    int reds = red - 3, greens = not_blue - red - 2, blues = 60 - reds - greens;
    ask(t, 0, reds);
    ask(t, 1, (blues > reds) & (blues > greens));
}

static uint64_t tickets[200];

TRIAL(best_of_a_deal) {
    int best[3] = {0};
    for (uint32_t left = 200; left > 180; left--) keep_best(best, 3, deal(g, tickets, left));
    ask(t, 0, best[0] + best[1] + best[2]);
}

TRIAL(long_sum) {
    int sum = 0, thousands = 0;
    for (int i = 0; i < 100; i++) {
        int face = die(g, 1000);
        sum += face;
        thousands += face == 1000;
    }
    ask(t, 0, sum);
    ask(t, 1, thousands > 0);
}

TRIAL(opinion_poll) {
    uint32_t left = 27000000, not_other = 52000000;
    for (uint32_t voters = 60000000; voters > 60000000 - 50; voters--) {
        uint32_t voter = below(g, voters);
        left -= voter < left;
        not_other -= voter < not_other;
    }
    ask(t, 0, 25000000 - (not_other - left) > 27000000 - left);
}

/* A ball is a 1 in its colour's byte. */
static uint64_t thousand[1000];

TRIAL(second_sample) {
    uint64_t first = 0, second = 0;
    for (uint32_t left = 1000; left > 975; left--) first += deal(g, thousand, left);
    for (uint32_t left = 975; left > 950; left--) second += deal(g, thousand, left);
    ask(t, 0, (first & 255) == (second & 255));
    ask(t, 1, second >> 24);
}

TRIAL(race_to_a_thousand) {
    int sum = 0, rolls = 0, best = 0;
    do {
        int face = die(g, 100);
        sum += face;
        best = max(best, face);
        rolls++;
    } while (sum <= 1000);
    ask(t, 0, rolls);
    ask(t, 1, best);
}

/* For each face, the last trial in which it came. */
static uint32_t came_in[1000], trials_so_far;

TRIAL(different_faces) {
    uint32_t now = ++trials_so_far, different = 0;
    for (int i = 0; i < 50; i++) {
        uint32_t face = below(g, 1000);
        different += came_in[face] != now;
        came_in[face] = now;
    }
    ask(t, 0, different);
}

TRIAL(ten_huge_dice) {
    int best = 0, worst = 1000000000;
    for (int i = 0; i < 10; i++) {
        int face = billion_faces(g);
        best = max(best, face);
        worst = min(worst, face);
    }
    ask(t, 0, best - worst > 900000000);
}

TRIAL(either_urn) {
    uint32_t balls[2] = {300, 400}, red[2] = {120, 50}, not_black[2] = {200, 200};
    for (int draw = 0; draw < 50; draw++) {
        uint32_t urn = below(g, 2), ball = below(g, balls[urn]--);
        red[urn] -= ball < red[urn];
        not_black[urn] -= ball < not_black[urn];
    }
    int reds = 170 - red[0] - red[1], blacks = 50 - (400 - not_black[0] - not_black[1]);
    ask(t, 0, reds);
    ask(t, 1, 50 - reds - blacks > blacks);
}

TRIAL(one_of_each) {
    uint32_t left = 1000, red = 300, to_green = 500, to_gold = 540;
    do {
        uint32_t ball = below(g, left--);
        red -= ball < red;
        to_green -= ball < to_green;
        to_gold -= ball < to_gold;
    } while ((red > 295) | (to_green - red > 195) | (to_gold - to_green > 38));
    ask(t, 0, 1000 - left);
}

TRIAL(mixed_dice) {
    do ask(t, 0, 1); while (die(g, 8) + die(g, 10) + die(g, 12) + die(g, 20) + die(g, 100) < 120);
}

TRIAL(half_the_stickers) {
    uint64_t album = 0;
    do ask(t, 0, 1); while (__builtin_popcountll(album |= 1ull << below(g, 60)) < 30);
}

TRIAL(worst_three) {
    int a = 500, b = 500, c = 500, best = 0;
    for (int i = 0; i < 12; i++) {
        int face = die(g, 500);
        best = max(best, face);
        c = min(c, max(b, face));
        b = min(b, max(a, face));
        a = min(a, face);
    }
    ask(t, 0, a + b + c);
    ask(t, 1, best - a > 450);
}

TRIAL(inspection) {
    uint32_t left = 2000, broken = 50, faulty = 200;
    do {
        uint32_t part = below(g, left--);
        broken -= part < broken;
        faulty -= part < faulty;
    } while ((broken > 47) & (faulty - broken > 142));
    ask(t, 0, 2000 - left);
    ask(t, 1, broken == 47);
}

TRIAL(poured_over) {
    uint32_t red = 70, not_black = 120;
    for (uint32_t left = 150; left > 130; left--) {
        uint32_t ball = below(g, left);
        red -= ball < red;
        not_black -= ball < not_black;
    }
    uint32_t poured_black = 20 - (120 - not_black), all_red = 80 - red, all_not_black = 70 - poured_black;
    red = all_red;
    not_black = all_not_black;
    for (uint32_t left = 95; left > 80; left--) {
        uint32_t ball = below(g, left);
        red -= ball < red;
        not_black -= ball < not_black;
    }
    ask(t, 0, all_red - red);
    ask(t, 1, 15 - (all_not_black - not_black) > poured_black);
}

int main(int argc, char **argv) {
    static const Workload workloads[] = {
        {"urn-with", 1, urn_with}, {"urn-without", 1, urn_without}, {"two-urns", 1, two_urns}, {"deck", 1, deck},
        {"jokers", 1, jokers}, {"birthday-pair", 1, birthday_pair}, {"top-ten-of-twenty-d12", 1, top_ten},
        {"birthday-wait", 2, birthday_wait}, {"transfer-which-ball", 1, transfer_which_ball},
        {"bridge-honours", 4, bridge_honours}, {"median-of-fifteen", 1, median_of_fifteen},
        {"best-of-forty", 1, best_of_forty}, {"large-urn", 3, large_urn}, {"compound-wait", 2, compound_wait},
        {"many-means", 8, many_means}, {"huge-die", 1, huge_die}, {"long-polya", 2, long_polya},
        {"best-of-a-deal", 1, best_of_a_deal}, {"long-sum", 2, long_sum}, {"opinion-poll", 1, opinion_poll},
        {"second-sample", 2, second_sample}, {"race-to-a-thousand", 2, race_to_a_thousand},
        {"different-faces", 1, different_faces}, {"ten-huge-dice", 1, ten_huge_dice}, {"either-urn", 2, either_urn},
        {"one-of-each", 1, one_of_each}, {"mixed-dice", 1, mixed_dice},
        {"half-the-stickers", 1, half_the_stickers}, {"worst-three", 2, worst_three}, {"inspection", 2, inspection},
        {"poured-over", 2, poured_over}, {0},
    };
    static const int colours[8] = {1100, 950, 800, 650, 550, 450, 300, 200};
    for (int card = 0; card < 20; card++) honours[card] = 1ull << 8 * (card / 4);
    for (int colour = 0, at = 0; colour < 8; colour++) {
        for (int i = 0; i < colours[colour]; i++) coloured[at++] = 1ull << 8 * colour;
    }
    for (int i = 0; i < 200; i++) tickets[i] = i + 1;
    for (int i = 0; i < 1000; i++) thousand[i] = 1ull << 8 * ((i >= 400) + (i >= 700) + (i >= 900));
    return run_named(workloads, argc, argv);
}
