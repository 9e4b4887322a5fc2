/* Fixed plans. It mirrors `follow` in bot/baselines.py, and bot/habits.py. */

typedef struct {
    int id, copies, save;
} Step; /* a plan ends with 0 copies */

static float count_coins(const Position *position, int again) {
    return position->town->coins + EXTRA_TURN_COINS * again;
}

static int follow(const Step *step, const Position *position) {
    uint64_t cards = position->town->cards;
    for (; step->copies; step++)
        for (int card = 0; card < market->cards; card++) {
            if (market->card[card].id != step->id || count(cards, card) >= step->copies ||
                !left(cards, position->sold, card))
                continue;
            if (can_pay(position->town, card)) return card;
            if (step->save) return PASS;
        }
    for (int card = market->buildings; card < market->cards; card++)
        if (can_buy(position, card)) return card;
    return PASS;
}
