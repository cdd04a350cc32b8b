/* A loop for each model of models/held-out, on which no kernel was tuned (gcc -O3 -march=native): c_held_out MODEL SECONDS */
#include "peer.h"

/* A card is a 1 in its suit's byte. */
static uint64_t suits[52];

TRIAL(suited_hole_cards) {
    uint64_t hand = deal(g, suits, 52);
    hand += deal(g, suits, 51);
    bool suited = hand & 0x02020202;
    for (uint32_t left = 50; left > 45; left--) hand += deal(g, suits, left);
    bool flush = (hand + 0x03030303) & 0x08080808;
    ask(t, 0, flush);
    ask_given(t, 1, suited, flush);
}

TRIAL(chuck_a_luck) {
    int chips = 10;
    for (int bet = 0; bet < 50 && chips > 0; bet++) {
        int sixes = (die(g, 6) == 6) + (die(g, 6) == 6) + (die(g, 6) == 6);
        chips += sixes - (sixes == 0);
    }
    ask(t, 0, chips);
    ask(t, 1, chips == 0);
}

TRIAL(tenzi) {
    uint32_t counts = 0; /* four bits per face */
    int most = 0, throws = 1;
    for (int i = 0; i < 10; i++) counts += 1u << 4 * below(g, 6);
    for (int face = 0; face < 6; face++) most = max(most, counts >> 4 * face & 15);
    for (int left = 10 - most; left > 0; throws++) {
        for (int dice = left; dice > 0; dice--) left -= die(g, 6) == 1;
    }
    ask(t, 0, throws);
    ask(t, 1, throws <= 8);
}

TRIAL(one_counter) {
    int waiting = 0, longest = 0;
    for (int minute = 0; minute < 60; minute++) {
        waiting += chance(g, 0.3);
        waiting -= (waiting > 0) & chance(g, 0.35);
        longest = max(longest, waiting);
    }
    ask(t, 0, longest);
    ask(t, 1, waiting == 0);
}

static uint64_t ranks[52];

TRIAL(higher_or_lower) {
    int shown = deal(g, ranks, 52), right = 0;
    for (; right < 10; right++) {
        int next = deal(g, ranks, 51 - right);
        if ((next - shown) * (15 - 2 * shown) <= 0) break;
        shown = next;
    }
    ask(t, 0, right);
    ask(t, 1, right == 10);
}

/* Rolling the damage every time is cheaper than a branch on the hit. */
TRIAL(duel) {
    int fighter = 45, ogre = 59, rounds = 0;
    do {
        rounds++;
        ogre -= -(die(g, 20) + 6 >= 11) & (die(g, 6) + die(g, 6) + 4);
        if (ogre <= 0) break;
        fighter -= -(die(g, 20) + 6 >= 18) & (die(g, 8) + die(g, 8) + 4);
    } while (fighter > 0);
    ask(t, 0, ogre <= 0);
    ask(t, 1, rounds);
}

static uint8_t tiers[1000];

TRIAL(loot_boxes) {
    int worth = 0;
    for (int box = 0; box < 20; box++) {
        int tier = tiers[below(g, 1000)];
        worth += tier * tier * die(g, 10);
    }
    ask(t, 0, worth);
    ask(t, 1, worth >= 300);
}

TRIAL(trimmed_mean) {
    int sum = 0, best = 0, second_best = 0, worst = 200, second_worst = 200;
    for (int judge = 0; judge < 9; judge++) {
        int mark = die(g, 200);
        sum += mark;
        second_best = max(second_best, min(best, mark));
        best = max(best, mark);
        second_worst = min(second_worst, max(worst, mark));
        worst = min(worst, mark);
    }
    ask(t, 0, sum - best - second_best - worst - second_worst);
}

TRIAL(tagged_fish) {
    uint32_t tagged = 120;
    for (uint32_t fish = 3000; fish > 2850; fish--) tagged -= below(g, fish) < tagged;
    ask(t, 0, 120 - tagged);
    ask(t, 1, 120 - tagged <= 2);
}

TRIAL(bingo_line) {
    uint32_t open = 5, left = 75;
    do open -= below(g, left--) < open; while (open > 0);
    ask(t, 0, 75 - left);
}

TRIAL(low_rolls) {
    int rolls = 0, sum = 0, low = 0;
    do {
        int face = die(g, 30);
        rolls++;
        sum += face;
        low += face <= 6;
    } while ((low < 10) | (sum < 600));
    ask(t, 0, rolls);
    ask(t, 1, sum);
}

static uint64_t drum[500];

TRIAL(raffle) {
    int highest = 0, lowest = 500, sum = 0, mine = 0;
    for (uint32_t left = 500; left > 488; left--) {
        int ticket = deal(g, drum, left);
        highest = max(highest, ticket);
        lowest = min(lowest, ticket);
        sum += ticket;
        mine |= (ticket == 7) | (ticket == 77);
    }
    ask(t, 0, highest);
    ask(t, 1, lowest);
    ask(t, 2, sum);
    ask(t, 3, mine);
}

TRIAL(three_wells) {
    uint32_t left[3] = {1000, 600, 800}, tainted[3] = {100, 150, 40};
    for (int sample = 0; sample < 24; sample++) {
        uint32_t well = below(g, 3);
        tainted[well] -= below(g, left[well]--) < tainted[well];
    }
    int found = 290 - tainted[0] - tainted[1] - tainted[2];
    ask(t, 0, found);
    ask(t, 1, found >= 6);
}

TRIAL(jury) {
    uint32_t left = 3000, hills = 180, serving = 1680;
    do {
        uint32_t name = below(g, left--);
        hills -= name < hills;
        serving -= name < serving;
    } while ((serving > 1668) | (hills > 178));
    ask(t, 0, 3000 - left);
    ask(t, 1, 1320 - (left - serving));
}

TRIAL(red_dog) {
    static const int pays[13] = {11, 0, 5, 4, 2, 1, 1, 1, 1, 1, 1, 1, 1};
    int first = deal(g, ranks, 52), second = deal(g, ranks, 51), third = deal(g, ranks, 50);
    int low = min(first, second), high = max(first, second), gap = high - low;
    int wins = ((third > low) & (third < high)) | ((gap == 0) & (third == low));
    ask(t, 0, wins * pays[gap] - (!wins & (gap > 1)));
}

TRIAL(ship_captain_crew) {
    int wanted = 6, cargo = 0;
    for (int throws = 0; throws < 3 && wanted > 3; throws++) {
        int seen = 0;
        cargo = 0;
        for (int left = wanted - 1; left > 0; left--) {
            int face = die(g, 6);
            seen |= 1 << face;
            cargo += face;
        }
        for (int round = 0; round < 3; round++) {
            int found = (wanted > 3) & seen >> wanted;
            cargo -= found * wanted;
            wanted -= found;
        }
    }
    ask(t, 0, wanted == 3);
    ask(t, 1, (wanted == 3) * cargo);
}

int main(int argc, char **argv) {
    static const Workload workloads[] = {
        {"suited-hole-cards", 2, suited_hole_cards}, {"chuck-a-luck", 2, chuck_a_luck}, {"tenzi", 2, tenzi},
        {"one-counter", 2, one_counter}, {"higher-or-lower", 2, higher_or_lower}, {"duel", 2, duel},
        {"loot-boxes", 2, loot_boxes}, {"trimmed-mean", 1, trimmed_mean}, {"tagged-fish", 2, tagged_fish},
        {"bingo-line", 1, bingo_line}, {"low-rolls", 2, low_rolls}, {"raffle", 4, raffle},
        {"three-wells", 2, three_wells}, {"jury", 2, jury}, {"red-dog", 1, red_dog},
        {"ship-captain-crew", 2, ship_captain_crew}, {0},
    };
    for (int card = 0; card < 52; card++) {
        suits[card] = 1ull << 8 * (card / 13);
        ranks[card] = card % 13 + 1;
    }
    for (int i = 0; i < 1000; i++) tiers[i] = 1 + (i >= 790) + (i >= 950) + (i >= 995);
    for (int i = 0; i < 500; i++) drum[i] = i + 1;
    return run_named(workloads, argc, argv);
}
