/* Quackville for millions of games. It mirrors bot/model.py. Python hands it the markets, and writes shapes.h. */
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shapes.h"

enum { PASS = -1, NOBODY = -1, MOST_SEATS = 5, MOST_CARDS = 18, TOTALS = 13, MOST_TURNS = 400 };

typedef struct {
    int id, cost, pays, on_sale, starting;
    int colour, effect, rolls, per, star, treat; /* of a building; rolls and per are bit sets */
    int power;                                   /* of a landmark */
} Card;

typedef struct {
    int seats, goal, buildings, cards; /* the buildings come first */
    int prices[4];                     /* of a town's first landmark and so on; zeros if each has its own */
    int purses[MOST_SEATS];
    Card card[MOST_CARDS];
} Market;

typedef struct {
    uint64_t cards; /* three bits for each card's count */
    int coins;
} Town;

typedef struct {
    Town town[MOST_SEATS]; /* town 0 is the one whose turn it is */
    uint64_t sold;         /* like a town's cards */
    int me;                /* the town through whose eyes the network looks, or NOBODY */
} Position;

typedef struct {
    uint64_t cards, visit;
    int each[MOST_CARDS], own[TOTALS], blue[TOTALS], red[TOTALS], red_a_landmark[TOTALS], treat[TOTALS];
    int built, has[POWERS], pays[POWERS], need, cheapest;
} Estate;

static const Market *market;
static int seats;
static float reach[2][MOST_CARDS];
static uint64_t visit, random_state = 1; /* whatever was cached before this visit to a market is stale */

static inline uint32_t random_bits(void) {
    random_state = random_state * 6364136223846793005u + 1442695040888963407u;
    return random_state >> 32;
}
static inline int below(int limit) { return (uint64_t)random_bits() * limit >> 32; }
static inline float uniform(void) { return (random_bits() >> 8) / 16777216.0f; }
static inline int least(int a, int b) { return a < b ? a : b; }
static inline int count(uint64_t cards, int card) { return cards >> 3 * card & 7; }
static inline uint32_t scatter(uint64_t key, int bits) { return key * 0x9E3779B97F4A7C15u >> (64 - bits); }
static const float ODDS[2][TOTALS] = {
    {0, 1 / 6.f, 1 / 6.f, 1 / 6.f, 1 / 6.f, 1 / 6.f, 1 / 6.f},
    {0, 0, 1 / 36.f, 2 / 36.f, 3 / 36.f, 4 / 36.f, 5 / 36.f, 6 / 36.f, 5 / 36.f, 4 / 36.f, 3 / 36.f, 2 / 36.f,
     1 / 36.f},
};

#define EACH_BIT(bit, set) for (int rest = (set), bit; rest && (bit = __builtin_ctz(rest), 1); rest &= rest - 1)

static inline float purple_payers(const Card *card) {
    return card->effect == flat ? seats - 1 : card->effect == top_up ? 0.5f : 1;
}

static void go_to(const Market *next) {
    market = next, seats = next->seats, visit++;
    for (int at = 0; at < market->buildings; at++) {
        const Card *card = &market->card[at];
        float payers[] = {[blue] = seats, [green] = 1, [red] = seats - 1, [purple] = purple_payers(card)};
        reach[0][at] = reach[1][at] = 0;
        EACH_BIT (total, card->rolls)
            for (int two = 0; two < 2; two++) reach[two][at] += ODDS[two][total] * payers[card->colour];
    }
}

static inline int helps(int power, const Card *card) {
    return (power == star_bonus && card->star) || (power == blue_bonus && card->colour == blue);
}

static inline int price(int card, int built) {
    return card >= market->buildings && market->prices[1] ? market->prices[built] : market->card[card].cost;
}

static void count_landmarks(Estate *found) {
    for (int at = market->buildings; at < market->cards; at++)
        if (count(found->cards, at)) {
            found->built++;
            found->has[market->card[at].power] = 1;
            found->pays[market->card[at].power] = market->card[at].pays;
        }
    /* Landmarks with prices of their own stand in the order of those. */
    for (int at = market->buildings, built = found->built; at < market->cards && built < market->goal; at++)
        if (!count(found->cards, at)) {
            found->need += price(at, built++);
            if (!found->cheapest) found->cheapest = found->need;
        }
}

/* What a town's cards pay for each total. The pointer is good until the next call. */
static const Estate *estate(uint64_t cards) {
    static Estate cache[1 << 7];
    Estate *found = &cache[scatter(cards, 7)];
    if (found->cards == cards && found->visit == visit) return found;
    *found = (Estate){.cards = cards, .visit = visit};
    count_landmarks(found);
    int kinds = 0;
    for (int at = 0; at < market->buildings; at++) kinds += count(cards, at) > 0;
    for (int at = 0; at < market->buildings; at++) {
        const Card *card = &market->card[at];
        int times = card->effect == per_landmark ? found->built
                    : card->effect == per_kind   ? kinds
                                                 : card->effect != per_card;
        EACH_BIT (other, card->per) times += count(cards, other);
        found->each[at] = card->pays * times + helps(star_bonus, card) * found->pays[star_bonus] +
                          helps(blue_bonus, card) * found->pays[blue_bonus];
        int copies = count(cards, at), due = copies * found->each[at];
        int by_landmark = copies * card->pays * (card->effect == per_landmark);
        EACH_BIT (total, copies ? card->rolls : 0) {
            found->treat[total] += copies * card->treat;
            if (card->colour == red) {
                found->red[total] += due - by_landmark * found->built;
                found->red_a_landmark[total] += by_landmark;
            } else if (card->colour != purple) {
                found->own[total] += due;
                found->blue[total] += due * (card->colour == blue);
            }
        }
    }
    return found;
}

static inline void transfer(Town *payer, Town *payee, int due) {
    int paid = least(due, payer->coins);
    payer->coins -= paid;
    payee->coins += paid;
}

static void take(Town *town, const Card *card) {
    int richest = 1;
    for (int seat = 1; seat < seats; seat++) {
        if (card->effect == flat) transfer(&town[seat], town, card->pays);
        if (town[seat].coins > town[richest].coins) richest = seat;
    }
    if (card->effect == from_richest) transfer(&town[richest], town, card->pays);
    if (card->effect == top_up && town->coins < card->pays) town->coins = card->pays;
}

static Position pay_out(Position position, int total) {
    Town *town = position.town;
    const Estate *mover = estate(town->cards);
    int built = mover->built, treat = mover->treat[total], own = mover->own[total], comforted = mover->pays[comfort];
    for (int seat = seats - 1; seat; seat--) {
        const Estate *rival = estate(town[seat].cards);
        transfer(town, &town[seat], rival->red[total] + rival->red_a_landmark[total] * built);
        town[seat].coins += rival->blue[total] + treat;
    }
    int before = town->coins;
    town->coins += own;
    for (int at = 0; at < market->buildings; at++) {
        const Card *card = &market->card[at];
        if (card->colour == purple && card->rolls >> total & count(town->cards, at)) take(town, card);
    }
    if (town->coins == before) town->coins += comforted;
    return position;
}

/* How many a town could still buy. */
static inline int left(uint64_t cards, uint64_t sold, int card) {
    if (!market->card[card].on_sale) return 0;
    return card >= market->buildings || market->card[card].colour == purple ? !count(cards, card)
                                                                            : STOCK - count(sold, card);
}

static inline int can_pay(const Town *town, int card) { return price(card, estate(town->cards)->built) <= town->coins; }

static inline int can_buy(const Position *position, int card) {
    return left(position->town->cards, position->sold, card) && can_pay(position->town, card);
}

static int can_win(const Position *position) {
    const Estate *mover = estate(position->town->cards);
    return mover->built + 1 == market->goal && mover->need <= position->town->coins;
}

static Position end_turn(Position position, int card, int again) {
    Town mover = position.town[0];
    if (card == PASS) {
        mover.coins += estate(mover.cards)->pays[savings];
    } else {
        mover.coins -= price(card, estate(mover.cards)->built);
        mover.cards += 1ull << 3 * card;
        if (card < market->buildings) position.sold += 1ull << 3 * card;
    }
    if (!again) memmove(position.town, position.town + 1, (MOST_SEATS - 1) * sizeof(Town));
    if (!again && position.me != NOBODY) position.me = (position.me + seats - 1) % seats;
    position.town[again ? 0 : seats - 1] = mover;
    return position;
}

static inline int role(const Position *position, int place) {
    return position->me == NOBODY ? 0 : 1 + (place != position->me);
}

static Position first_position(void) {
    Position position = {0};
    for (int seat = 0; seat < seats; seat++) {
        position.town[seat].coins = market->purses[seat];
        for (int at = 0; at < market->cards; at++)
            position.town[seat].cards += (uint64_t)market->card[at].starting << 3 * at;
    }
    return position;
}
