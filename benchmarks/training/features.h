/* What the network is told about a town. It mirrors bot/features.py. */

static const float TIE = 1e-3f;

typedef struct {
    int size, index[FEATURES];
    float value[FEATURES];
} Features;

typedef struct {
    float active, passive[2], gains[2][MOST_CARDS];
    int two_dice, need, cheapest;
} Outlook;

static inline void note(Features *features, int index, float value) {
    features->index[features->size] = index;
    features->value[features->size] = value;
    features->size += value != 0;
}

static inline void note_between(Features *features, int first, float place) {
    note(features, first + (int)place, 1 - (place - (int)place));
    note(features, first + (int)place + 1, place - (int)place);
}

static void describe_market(Features *features) {
    note(features, AT_ALWAYS, 1);
    note(features, AT_SEATS + seats - 2, 1);
    for (int at = 0; at < market->buildings; at++) {
        const Card *card = &market->card[at];
        int number = __builtin_ctz(card->rolls) - 1;
        if (!card->on_sale) continue;
        note(features, AT_PRICE + number, card->cost / 4.f);
        note(features, AT_TEAM + number, (card->effect == per_card || card->effect == per_kind) * card->pays / 3.f);
        note(features, AT_STAR + number, card->star);
        note(features, AT_PASSIVE + number, (card->colour == blue) - (card->colour == red));
    }
}

static void find_gains(const Estate *has, Outlook *outlook) {
    int missing = 0;
    for (int at = 0; at < market->buildings; at++) {
        missing |= !count(has->cards, at) << at;
        for (int two = 0; two < 2; two++) outlook->gains[two][at] = reach[two][at] * has->each[at];
    }
    for (int at = 0; at < market->buildings; at++)
        EACH_BIT (other, market->card[at].effect == per_kind ? missing : market->card[at].per)
            for (int two = 0; two < 2; two++)
                outlook->gains[two][other] +=
                    (count(has->cards, at) + (other == at)) * reach[two][at] * market->card[at].pays;
}

/* `extra` is a landmark to imagine as built, or null. */
static float active(const float *own, const Estate *has, const Card *extra, int two) {
    int with[POWERS], pays[POWERS];
    float best[TOTALS], mean = 0, rerolled = 0;
    memcpy(with, has->has, sizeof with), memcpy(pays, has->pays, sizeof pays);
    if (extra) with[extra->power] = 1, pays[extra->power] = extra->pays;
    for (int total = 0; total < TOTALS; total++) best[total] = own[total] ? own[total] : pays[comfort];
    for (int total = 1; with[add] && !two && total <= 6; total++) best[total] = fmaxf(best[total], best[total + 1]);
    for (int total = 1; total <= 12; total++) mean += ODDS[two][total] * best[total];
    for (int total = 1; with[reroll] && total <= 12; total++) rerolled += ODDS[two][total] * fmaxf(best[total], mean);
    return (fmaxf(mean, rerolled) + 0.75f * pays[savings]) * (two && with[doubles] ? 1.2f : 1);
}

static Outlook describe_cards(uint64_t cards, Features *features) {
    const Estate *has = estate(cards);
    Outlook outlook = {.need = has->need, .cheapest = has->cheapest};
    float own[TOTALS], reds[TOTALS], actives[2], growth[2] = {0};
    note(features, AT_MISSING + market->goal - has->built - 1, 1);
    for (int power = 0; power < POWERS; power++) note(features, AT_BUILT + power, has->has[power]);
    for (int total = 0; total < TOTALS; total++)
        own[total] = has->own[total], reds[total] = has->red[total] + has->red_a_landmark[total] * has->built;
    for (int at = 0; at < market->buildings; at++) {
        const Card *card = &market->card[at];
        for (int two = 0; two < 2 && card->effect == per_landmark; two++)
            growth[two] += count(cards, at) * card->pays * reach[two][at];
        if (card->colour != purple || !count(cards, at)) continue;
        note(features, AT_PURPLE + (card->effect == from_richest) + 2 * (card->effect == top_up), card->pays / 4.f);
        EACH_BIT (total, card->rolls) own[total] += card->pays * purple_payers(card);
    }
    for (int total = 1; total <= 12; total++) {
        note(features, AT_OWN + total - 1, sqrtf(own[total]) / 3);
        note(features, AT_BLUE + total - 1, sqrtf(has->blue[total]) / 3);
        note(features, AT_RED + total - 1, sqrtf(reds[total]) / 3);
    }
    for (int two = 0; two < 2; two++) {
        float sums[7] = {[4] = actives[two] = active(own, has, NULL, two), [5] = growth[two]};
        for (int total = 1; total <= 12; total++) {
            float odds = ODDS[two][total];
            sums[0] += odds * own[total], sums[1] += odds * has->blue[total], sums[2] += odds * reds[total];
            sums[3] += odds * has->treat[total], sums[6] += odds * own[total] * own[total];
        }
        sums[6] = sqrtf(sums[6]);
        outlook.passive[two] = sums[1] + sums[2];
        for (int at = 0; at < 7; at++) note(features, AT_THROWS + 7 * two + at, sqrtf(sums[at]) / 2);
    }
    outlook.two_dice = has->has[two_dice] && actives[1] > actives[0] + TIE;
    outlook.active = actives[outlook.two_dice];
    for (int landmark = market->buildings; landmark < market->cards; landmark++) {
        const Card *card = &market->card[landmark];
        int two = outlook.two_dice || card->power == two_dice || card->power == doubles;
        float bonus = 0;
        if (count(cards, landmark)) continue;
        if (card->power == star_bonus || card->power == blue_bonus)
            for (int at = 0; at < market->buildings; at++)
                bonus += card->pays * helps(card->power, &market->card[at]) * count(cards, at) * reach[two][at];
        else
            bonus = fmaxf(0, active(own, has, card, two) - outlook.active);
        note(features, AT_UNBUILT + card->power, 1);
        note(features, AT_BONUS + card->power, sqrtf(bonus + TIE));
    }
    find_gains(has, &outlook);
    return outlook;
}

static float best_of(const float *gains, const int *copies, int rounds, int cards) {
    float profits[MOST_CARDS], total = 0;
    for (int at = 0; at < market->buildings; at++)
        profits[at] = copies[at] ? gains[at] * rounds - market->card[at].cost : 0;
    for (int wanted = cards; wanted > 0;) {
        int top = 0;
        for (int at = 1; at < market->buildings; at++) top = profits[at] > profits[top] ? at : top;
        if (profits[top] <= 0) break;
        total += profits[top] * least(copies[top], wanted), wanted -= copies[top], profits[top] = 0;
    }
    return total / (rounds * cards);
}

static void describe_stalls(uint64_t cards, const Outlook *outlook, uint64_t sold, Features *features) {
    int copies[MOST_CARDS];
    float prospects[2][4] = {{0}};
    for (int at = 0; at < market->buildings; at++) copies[at] = left(cards, sold, at);
    for (int at = 0; at < market->buildings; at++) {
        const Card *card = &market->card[at];
        if (!copies[at]) continue;
        float offer = sqrtf(fmaxf(outlook->gains[0][at], outlook->gains[1][at])), team = 0;
        note(features, AT_OFFER + __builtin_ctz(card->rolls) - 1, offer);
        note(features, AT_SUPPLY + __builtin_ctz(card->rolls) - 1, offer * copies[at] / 6);
        EACH_BIT (other, card->per) team += count(cards, other) + least(copies[other], 3);
        team *= (count(cards, at) + least(copies[at], 3)) * card->pays / 4.f;
        for (int two = 0; two < 2; two++) {
            prospects[two][0] = fmaxf(prospects[two][0], outlook->gains[two][at]);
            prospects[two][1] = fmaxf(prospects[two][1], team * reach[two][at]);
        }
    }
    for (int two = 0; two < 2; two++) {
        prospects[two][2] = best_of(outlook->gains[two], copies, 3, 2);
        prospects[two][3] = best_of(outlook->gains[two], copies, 8, 5);
        for (int at = 0; at < 4; at++) note(features, AT_PROSPECTS + 4 * two + at, sqrtf(prospects[two][at]));
    }
}

static void describe_purse(const Outlook *outlook, int coins, int place, int two_dice_rivals, int role,
                           Features *features) {
    int rivals = seats - 1, lacking = outlook->need - least(coins, outlook->need);
    float income = 0.1f + outlook->active + outlook->passive[0] * (rivals - two_dice_rivals) +
                   outlook->passive[1] * two_dice_rivals;
    float wait = logf(1 + lacking / income);
    float wealth[] = {sqrtf(least(coins, 64)) / 3, wait / 2, logf(income), (float)two_dice_rivals / rivals};
    note(features, AT_PLACE + place, 1);
    note(features, AT_ROLE + role, 1);
    note(features, AT_COINS + least(coins, 23), 1);
    for (int at = 0; at < 4; at++) note(features, AT_WEALTH + at, wealth[at]);
    note_between(features, AT_LACKING, fminf(sqrtf(lacking), 9));
    note_between(features, AT_GAP, fminf(sqrtf(outlook->cheapest - least(coins, outlook->cheapest)), 5));
    note_between(features, AT_WAIT, fminf(2 * wait, 9));
}
