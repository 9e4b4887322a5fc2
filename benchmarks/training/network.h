/* The value network. It mirrors bot/network.py. */

typedef float Lanes __attribute__((vector_size(32), aligned(4)));

typedef struct {
    float first[FEATURES][FIRST];        /* row 0 is the bias */
    float second[1 + 2 * FIRST][SECOND]; /* the bias, a town's own units, and the mean of its rivals' */
    float score[SECOND];
} Weights;

Weights weights __attribute__((aligned(64)));

/* Adds the rows that the features name, each times its value. */
static inline __attribute__((always_inline)) void weigh(float *sum, const Features *features, const float *rows,
                                                        int width) {
    Lanes total[FIRST / 8];
    for (int run = 0; run < width / 8; run++) total[run] = ((Lanes *)sum)[run];
    for (int at = 0; at < features->size; at++) {
        const Lanes *row = (Lanes *)(rows + features->index[at] * width);
        for (int run = 0; run < width / 8; run++) total[run] += features->value[at] * row[run];
    }
    for (int run = 0; run < width / 8; run++) ((Lanes *)sum)[run] = total[run];
}

typedef struct {
    uint64_t cards, sold, purse, visit;
    Outlook outlook;
    float units[FIRST];
} Share;

/* Finds a cache's entry for a key, and says whether it has to be worked out. */
static inline int is_new(Share *cache, int bits, uint64_t cards, uint64_t sold, uint64_t purse, Share **found) {
    Share *share = *found = &cache[scatter(cards + sold * 0x51ED270B1u + purse * 0x2545F4914F6CDD1Du, bits)];
    if (share->cards == cards && share->sold == sold && share->purse == purse && share->visit == visit) return 0;
    share->cards = cards, share->sold = sold, share->purse = purse, share->visit = visit;
    return 1;
}

static inline void extend(Share *share, const Share *from, const Features *features) {
    memcpy(share->units, from->units, sizeof share->units);
    weigh(share->units, features, *weights.first, FIRST);
}

static const Share *cards_share(uint64_t cards) {
    static Share cache[1 << 7], of_market;
    Share *share;
    Features features;
    if (of_market.visit != visit) {
        of_market = (Share){.visit = visit}, features.size = 0;
        describe_market(&features);
        weigh(of_market.units, &features, *weights.first, FIRST);
    }
    if (!is_new(cache, 7, cards, 0, 0, &share)) return share;
    features.size = 0;
    share->outlook = describe_cards(cards, &features);
    extend(share, &of_market, &features);
    return share;
}

static const Share *stalls_share(uint64_t cards, uint64_t sold) {
    static Share cache[1 << 7];
    Share *share;
    if (!is_new(cache, 7, cards, sold, 0, &share)) return share;
    const Share *from = cards_share(cards);
    Features features;
    features.size = 0;
    share->outlook = from->outlook;
    describe_stalls(cards, &from->outlook, sold, &features);
    extend(share, from, &features);
    return share;
}

/* A town's share of the second layer: first for its own score, and then for a rival's. */
static const float *town_share(const Position *position, int place, int two_dice_rivals) {
    static Share cache[1 << 7];
    const Town *town = &position->town[place];
    Share *share, whole;
    if (!is_new(cache, 7, town->cards, position->sold,
                town->coins << 8 | role(position, place) << 6 | place << 3 | two_dice_rivals, &share))
        return share->units;
    const Share *from = stalls_share(town->cards, position->sold);
    Features features;
    features.size = 0;
    describe_purse(&from->outlook, town->coins, place, two_dice_rivals, role(position, place), &features);
    extend(&whole, from, &features);
    features.size = 0;
    for (int unit = 0; unit < FIRST; unit++) note(&features, unit, fmaxf(whole.units[unit], 0));
    memset(share->units, 0, 2 * SECOND * sizeof(float));
    weigh(share->units, &features, weights.second[1], SECOND);
    weigh(share->units + SECOND, &features, weights.second[1 + FIRST], SECOND);
    return share->units;
}

/* Rectifies each town's second layer, and turns their scores into chances. */
static void finish(float second[][SECOND], float *chances) {
    float top = -1e30f, sum = 0;
    for (int seat = 0; seat < seats; seat++) {
        float score = 0;
        for (int unit = 0; unit < SECOND; unit++)
            score += weights.score[unit] * (second[seat][unit] = fmaxf(second[seat][unit], 0));
        top = fmaxf(top, chances[seat] = score);
    }
    for (int seat = 0; seat < seats; seat++) sum += chances[seat] = expf(chances[seat] - top);
    for (int seat = 0; seat < seats; seat++) chances[seat] /= sum;
}

static void evaluate(const Position *position, float *chances) {
    float second[MOST_SEATS][SECOND], shared[SECOND], part = 1.f / (seats - 1);
    int two[MOST_SEATS], twos = 0;
    memcpy(shared, weights.second[0], sizeof shared);
    for (int seat = 0; seat < seats; seat++)
        twos += two[seat] = cards_share(position->town[seat].cards)->outlook.two_dice;
    for (int seat = 0; seat < seats; seat++) {
        const float *share = town_share(position, seat, twos - two[seat]);
        for (int unit = 0; unit < SECOND; unit++) {
            shared[unit] += part * share[SECOND + unit];
            second[seat][unit] = share[unit] - part * share[SECOND + unit];
        }
    }
    for (int seat = 0; seat < seats; seat++)
        for (int unit = 0; unit < SECOND; unit++) second[seat][unit] += shared[unit];
    finish(second, chances);
}

static float worth_of_buying(const Position *position, int card, int again) {
    float chances[MOST_SEATS];
    Position after = end_turn(*position, card, again);
    evaluate(&after, chances);
    return chances[again ? 0 : seats - 1];
}

/* Judges a throw by saving its coins: trying every purchase after every throw would cost ten times more. */
static float worth_of_throw(const Position *position, int again) {
    return can_win(position) ? 1 : worth_of_buying(position, PASS, again);
}

/* `blur` is the error in the log-odds of winning, as in bot/levels.py. */
static int best_purchase(const Position *position, int again, float blur) {
    int best = PASS, rich = position->town->coins >= estate(position->town->cards)->need;
    float most = -1e30f;
    for (int card = rich ? market->buildings : PASS; card < market->cards; card++) {
        if (card != PASS && !can_buy(position, card)) continue;
        float worth = worth_of_buying(position, card, again);
        if (blur)
            worth = logf((worth + 1e-6f) / (1 + 1e-6f - worth)) +
                    blur * sqrtf(-2 * logf(1 - uniform())) * cosf(6.2831853f * uniform());
        if (worth > most) most = worth, best = card;
    }
    return best;
}
