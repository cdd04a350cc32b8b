/* A loop for each of some scripts (gcc -O3 -march=native): c_games MODEL SECONDS */
#include "peer.h"

TRIAL(ability_scores) {
    static const int cost[19] = {[9] = 1, 2, 3, 4, 5, 7, 9, 12, 15, 19};
    int best = 0, worst = 99, second_worst = 99, points = 0;
    for (int i = 0; i < 6; i++) {
        int a = die(g, 6), b = die(g, 6), c = die(g, 6), d = die(g, 6);
        int score = a + b + c + d - min(min(a, b), min(c, d));
        best = max(best, score);
        second_worst = min(second_worst, max(worst, score));
        worst = min(worst, score);
        points += cost[score];
    }
    ask(t, 0, best == 18);
    ask(t, 1, worst + second_worst);
    ask_given(t, 2, worst >= 8, points > 27);
}

/* A card is its points, with 1 for an ace. */
static uint64_t shoe[52];

TRIAL(blackjack_dealer) {
    int up = deal(g, shoe, 52), hard = up, aces = up == 1, cards = 1, total;
    do {
        int card = deal(g, shoe, 52 - cards++);
        hard += card;
        aces |= card == 1;
        total = hard + 10 * (aces & (hard <= 11));
    } while (total < 17);
    ask(t, 0, total > 21);
    ask_given(t, 1, up == 6, total > 21);
    ask(t, 2, cards);
}

TRIAL(craps) {
    int point = die(g, 6) + die(g, 6), rolls = 1, won = (point == 7) | (point == 11);
    if (!((1 << 2 | 1 << 3 | 1 << 7 | 1 << 11 | 1 << 12) >> point & 1)) {
        int throw;
        do {
            throw = die(g, 6) + die(g, 6);
            rolls++;
        } while (!((1 << point | 1 << 7) >> throw & 1));
        won = throw == point;
    }
    ask(t, 0, won);
    ask(t, 1, rolls);
    ask(t, 2, 2 * won - 1);
}

static uint64_t hats[10] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10};

TRIAL(derangements) {
    int own = 0;
    for (uint32_t guest = 1; guest < 10; guest++) own += deal(g, hats, 11 - guest) == guest;
    own += hats[0] == 10;
    ask(t, 0, own == 0);
    ask(t, 1, own);
    ask_given(t, 2, own > 0, own);
}

/* Rolling the spare die every time is cheaper than a branch on whether it is needed. */
static inline int damage_die(Rng *g) {
    int face = die(g, 6), again = die(g, 6);
    return face + (-(face <= 2) & (again - face));
}

TRIAL(dnd_damage_per_round) {
    int damage = 0;
    for (int attack = 0; attack < 2; attack++) {
        int roll = max(die(g, 20), die(g, 20));
        if (roll + 7 >= 15) damage += damage_die(g) + damage_die(g) + 4;
        if (roll == 20) damage += damage_die(g) + damage_die(g);
    }
    ask(t, 0, damage);
    ask(t, 1, damage >= 30);
    ask_given(t, 2, damage > 0, damage);
}

TRIAL(ehrenfest) {
    int left = 0, moves = 0, filled = 0;
    do {
        left += 1 - 2 * ((int)below(g, 3) < left);
        moves++;
        filled |= left == 3;
    } while (left > 0);
    ask(t, 0, moves);
    ask(t, 1, filled);
}

static inline int five_star(Rng *g) {
    int pulls = 1;
    for (; pulls <= 73; pulls++) {
        if (chance(g, 0.006)) return pulls;
    }
    while (!chance(g, 0.006 + 0.06 * (pulls - 73))) pulls++;
    return pulls;
}

TRIAL(gacha_pity) {
    int first = five_star(g), pulls = first;
    if (chance(g, 0.5)) pulls += five_star(g);
    ask(t, 0, first);
    ask(t, 1, pulls);
    ask(t, 2, pulls <= 90);
}

TRIAL(hundred_prisoners) {
    int length = 0, longest = 0;
    for (uint32_t closed = 100; closed > 0; closed--) {
        longest = max(longest, ++length);
        length &= -(below(g, closed) != 0);
    }
    ask(t, 0, longest <= 50);
    ask(t, 1, longest);
}

static inline int settle(Rng *g, int at) {
    static const int advance[6] = {0, 5, 11, 24, 30, 39};
    if (!((1ull << 2 | 1ull << 7 | 1ull << 17 | 1ull << 22 | 1ull << 33 | 1ull << 36) >> at & 1)) return at;
    if (at == 7 || at == 22 || at == 36) {
        int card = below(g, 16);
        if (card < 6) at = advance[card];
        else if (card < 8) at = at == 7 ? 15 : at == 22 ? 25 : 5;
        else if (card == 8) at = at == 22 ? 28 : 12;
        else if (card == 9) at -= 3;
    }
    if (at == 2 || at == 17 || at == 33) {
        int note = below(g, 16);
        at = note == 0 ? 0 : note == 1 ? 30 : at;
    }
    return at;
}

TRIAL(monopoly) {
    int token = 0;
    for (int turn = 0; turn < 10; turn++) {
        for (int throw = 1; throw <= 3; throw++) {
            int a = die(g, 6), b = die(g, 6), to = token + a + b;
            token = a == b && throw == 3 ? 30 : settle(g, to - 40 * (to >= 40));
            if (token == 30) {
                token = 10;
                break;
            }
            if (a != b) break;
        }
    }
    ask(t, 0, token == 10);
    ask(t, 1, token == 24);
    ask(t, 2, (token == 16) | (token == 18) | (token == 19));
}

/* A card is one bit: its rank, in the sixteen bits of its suit. */
static uint64_t playing_cards[52];

TRIAL(poker_five_cards) {
    uint64_t hand = 0;
    for (uint32_t left = 52; left > 47; left--) hand |= deal(g, playing_cards, left);
    uint32_t s = hand & 0xffff, h = hand >> 16 & 0xffff, d = hand >> 32 & 0xffff, c = hand >> 48;
    uint32_t ranks = s | h | d | c, twice = (s & h) | (d & c) | ((s | h) & (d | c));
    int distinct = __builtin_popcount(ranks), sets = __builtin_popcount(twice);
    bool flush = hand >> (__builtin_ctzll(hand) & 48) == ranks;
    ask(t, 0, flush && (ranks >> __builtin_ctz(ranks) == 31 || ranks == (1 << 12 | 15)));
    ask(t, 1, (distinct == 2) & (sets == 2));
    ask(t, 2, (distinct == 3) & (sets == 2));
}

TRIAL(risk_battle) {
    int a = 10, b = 10;
    while (a > 0 && b > 0) {
        int x = die(g, 6), y = a > 1 ? die(g, 6) : 0, z = a > 2 ? die(g, 6) : 0;
        int u = die(g, 6), v = b > 1 ? die(g, 6) : 0;
        int fights = min(2, min(a, b)), wins = max(x, max(y, z)) > max(u, v);
        wins += (fights == 2) & (max(min(x, y), min(max(x, y), z)) > min(u, v));
        b -= wins;
        a -= fights - wins;
    }
    ask(t, 0, b == 0);
    ask_given(t, 1, b == 0, a);
    ask(t, 2, 10 - a);
}

TRIAL(roulette_ruin) {
    int chips = 20, spins = 0;
    do {
        chips += 2 * (below(g, 38) < 18) - 1;
        spins++;
    } while (chips > 0 && chips < 40);
    ask(t, 0, chips == 40);
    ask(t, 1, spins);
}

static inline int exploding(Rng *g, int faces) {
    int total = 0, face;
    do total += face = die(g, faces); while (face == faces);
    return total;
}

TRIAL(savage_worlds) {
    int best = max(exploding(g, 8), exploding(g, 6));
    ask(t, 0, best >= 4);
    ask(t, 1, best);
    ask_given(t, 2, best >= 4, (best - 4) >> 2);
}

static uint8_t landing[106];

TRIAL(snakes_and_ladders) {
    int square = 0, turns = 0;
    do {
        int to = square + die(g, 6);
        square = to > 100 ? square : landing[to];
        turns++;
    } while (square != 100);
    ask(t, 0, turns);
    ask(t, 1, turns <= 20);
}

static inline int race(Rng *g, int goal) {
    int us = 0, them = 0;
    do {
        int point = chance(g, 0.55);
        us += point;
        them += 1 - point;
    } while ((max(us, them) < goal) | (abs(us - them) < 2));
    return us > them;
}

TRIAL(tennis) {
    int first = race(g, 4), won = first, lost = 1 - first;
    while ((max(won, lost) < 7) & ((max(won, lost) < 6) | (abs(won - lost) < 2))) {
        int game = race(g, won + lost == 12 ? 7 : 4);
        won += game;
        lost += 1 - game;
    }
    ask(t, 0, first);
    ask(t, 1, won > lost);
    ask(t, 2, won + lost);
}

TRIAL(warhammer) {
    int hits = 0, ones = 0, wounds = 0, unsaved = 0, slain = 0, health = 2;
    for (int i = 0; i < 20; i++) {
        int face = die(g, 6);
        hits += face >= 3;
        ones += face == 1;
    }
    for (int i = 0; i < ones; i++) hits += die(g, 6) >= 3;
    for (int i = 0; i < hits; i++) wounds += die(g, 6) >= 4;
    for (int i = 0; i < wounds; i++) unsaved += die(g, 6) < 5;
    for (int i = 0; i < unsaved; i++) {
        int dead = die(g, 3) >= health;
        slain += dead;
        health = 1 + dead;
    }
    ask(t, 0, unsaved);
    ask(t, 1, slain);
    ask(t, 2, slain >= 5);
}

TRIAL(world_of_darkness) {
    int hits = 0, ones = 0, nine_again = 0;
    for (int left = 5; left > 0;) {
        int face = die(g, 10);
        hits += face >= 8;
        ones += face == 1;
        left -= face < 10;
    }
    for (int left = 5; left > 0;) {
        int face = die(g, 10);
        nine_again += face >= 8;
        left -= face < 9;
    }
    ask(t, 0, max(hits - ones, 0));
    ask(t, 1, (hits == 0) & (ones > 0));
    ask(t, 2, nine_again >= 5);
}

TRIAL(yahtzee) {
    int kept = 0, mode = 0;
    for (int throw = 0; throw < 3; throw++) {
        uint32_t counts = kept << 4 * mode; /* four bits per face */
        for (int i = kept; i < 5; i++) counts += 1u << 4 * below(g, 6);
        int best = 0;
        for (int face = 0; face < 6; face++) best = max(best, (counts >> 4 * face & 15) << 3 | face);
        kept = best >> 3;
        mode = best & 7;
    }
    ask(t, 0, kept == 5);
    ask(t, 1, kept >= 4);
    ask_given(t, 2, kept == 5, mode == 5);
}

TRIAL(pig) {
    int banked = 0, turns = 0;
    while (banked < 100) {
        int pot = 0, goal = min(20, 100 - banked), face;
        do pot += face = die(g, 6); while ((face != 1) & (pot < goal));
        banked += -(face != 1) & pot;
        turns++;
    }
    ask(t, 0, turns);
    ask(t, 1, turns <= 10);
}

static uint64_t eight_decks[416];

static inline int add_card(int points, int card) { return points + card - 10 * (points + card >= 10); }

TRIAL(baccarat) {
    static const int banker_draws_to[10] = {3, 3, 4, 4, 5, 5, 6, 6, 2, 3};
    int player = deal(g, eight_decks, 416), left = 412;
    player = add_card(player, deal(g, eight_decks, 415));
    int banker = deal(g, eight_decks, 414);
    banker = add_card(banker, deal(g, eight_decks, 413));
    if (max(player, banker) < 8) {
        int limit = 5;
        if (player <= 5) {
            int third = deal(g, eight_decks, left--);
            player = add_card(player, third);
            limit = banker_draws_to[third];
        }
        if (banker <= limit) banker = add_card(banker, deal(g, eight_decks, left));
    }
    ask(t, 0, banker > player);
    ask(t, 1, banker == player);
}

static uint64_t applicants[30];

TRIAL(secretary) {
    int bar = 0, hired, left = 30;
    while (left > 19) bar = max(bar, deal(g, applicants, left--));
    do hired = deal(g, applicants, left--); while (hired < bar && left > 0);
    ask(t, 0, hired == 30);
    ask(t, 1, hired);
}

TRIAL(farkle) {
    uint32_t counts = 0; /* four bits per face */
    for (int i = 0; i < 6; i++) counts += 1u << 4 * below(g, 6);
    int ones = counts & 15, fives = counts >> 16 & 15;
    bool special = (counts == 0x111111) | (__builtin_popcount((counts + 0x666666) & 0x888888) == 3);
    ask(t, 0, (ones + fives == 0) & (((counts + 0x555555) & 0x888888) == 0) & !special);
    ask(t, 1, special);
    ask(t, 2, 100 * ones + 50 * fives);
}

TRIAL(grid_walk) {
    static const int east[4] = {1, -1, 0, 0}, north[4] = {0, 0, 1, -1};
    int x = 0, y = 0, moves = 0;
    do {
        int way = below(g, 4);
        x += east[way];
        y += north[way];
        moves++;
    } while (abs(x) + abs(y) < 10);
    ask(t, 0, moves);
    ask(t, 1, x * y == 0);
}

static inline int fives_and_sixes(Rng *g, int dice) {
    int count = 0;
    for (int i = 0; i < dice; i++) count += die(g, 6) >= 5;
    return count;
}

TRIAL(shadowrun) {
    int net = -fives_and_sixes(g, 9), ones = 0;
    for (int i = 0; i < 12; i++) {
        int face = die(g, 6);
        net += face >= 5;
        ones += face == 1;
    }
    ask(t, 0, net > 0 ? max(8 + net - fives_and_sixes(g, 15), 0) : 0);
    ask(t, 1, ones > 6);
}

int main(int argc, char **argv) {
    static const Workload workloads[] = {
        {"ability-scores", 3, ability_scores}, {"blackjack-dealer", 3, blackjack_dealer}, {"craps", 3, craps},
        {"derangements", 3, derangements}, {"dnd-damage-per-round", 3, dnd_damage_per_round},
        {"ehrenfest", 2, ehrenfest}, {"gacha-pity", 3, gacha_pity}, {"hundred-prisoners", 2, hundred_prisoners},
        {"monopoly", 3, monopoly}, {"poker-five-cards", 3, poker_five_cards}, {"risk-battle", 3, risk_battle},
        {"roulette-ruin", 2, roulette_ruin}, {"savage-worlds", 3, savage_worlds},
        {"snakes-and-ladders", 2, snakes_and_ladders}, {"tennis", 3, tennis}, {"warhammer", 3, warhammer},
        {"world-of-darkness", 3, world_of_darkness}, {"yahtzee", 3, yahtzee}, {"pig", 2, pig},
        {"baccarat", 2, baccarat}, {"secretary", 2, secretary}, {"farkle", 3, farkle}, {"grid-walk", 2, grid_walk},
        {"shadowrun", 2, shadowrun}, {0},
    };
    static const uint8_t jumps[][2] = {
        {1, 38}, {4, 14}, {9, 31}, {21, 42}, {28, 84}, {36, 44}, {51, 67}, {71, 91}, {80, 100}, {16, 6},
        {47, 26}, {49, 11}, {56, 53}, {62, 19}, {64, 60}, {87, 24}, {93, 73}, {95, 75}, {98, 78},
    };
    for (int square = 0; square <= 100; square++) landing[square] = square;
    for (size_t i = 0; i < sizeof jumps / sizeof *jumps; i++) landing[jumps[i][0]] = jumps[i][1];
    for (int card = 0; card < 52; card++) {
        shoe[card] = min(card % 13 + 1, 10);
        playing_cards[card] = 1ull << (16 * (card / 13) + card % 13);
    }
    for (int card = 0; card < 416; card++) eight_decks[card] = card % 13 < 10 ? card % 13 : 0;
    for (int i = 0; i < 30; i++) applicants[i] = i + 1;
    return run_named(workloads, argc, argv);
}
