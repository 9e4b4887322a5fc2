/* The choices that landmarks give about the dice. It mirrors bot/dice.py. */

#define EACH_THROW(a, b)         \
    for (int a = 1; a <= 6; a++) \
        for (int b = 1; b <= 6; b++)

/* What the mover thinks of a position in which it is about to buy. */
typedef float Judge(const Position *, int again);

typedef struct {
    int dice, total, again;
    float odds[TOTALS][2]; /* of each total that it could have come to, without another turn and with one */
} Throw;

/* Throws the dice, with the choices that `judge` likes best, and pays out. */
static Position throw_dice(const Position *position, Judge *judge, Throw *thrown) {
    const Estate *mover = estate(position->town->cards);
    int two = mover->has[two_dice], rerolls = mover->has[reroll], adds = mover->has[add];
    int fair = two && mover->has[doubles], counted[TOTALS][2];
    float worth[TOTALS][2] = {{0}}, kept[TOTALS][2], mean[2] = {0}, best[2] = {0}, rethrown = 0;
    for (int total = 1; (two || rerolls || adds) && total <= 6 * (1 + two) + adds; total++) {
        Position after = pay_out(*position, total);
        worth[total][0] = worth[total][1] = judge(&after, 0);
        if (fair && (adds || total % 2 == 0)) worth[total][1] = judge(&after, 1);
    }
    for (int total = 1; total <= 12; total++)
        for (int pair = 0; pair < 2; pair++) {
            counted[total][pair] = total + (worth[total + adds][pair] > worth[total][pair]);
            kept[total][pair] = worth[counted[total][pair]][pair];
        }
    EACH_THROW (a, b) mean[0] += kept[a][0] / 36, mean[1] += kept[a + b][a == b] / 36;
    EACH_THROW (a, b) best[0] += fmaxf(mean[0], kept[a][0]), best[1] += fmaxf(mean[1], kept[a + b][a == b]);
    two = two && (rerolls ? best[1] > best[0] : mean[1] > mean[0]);
    *thrown = (Throw){.dice = 1 + two};
    EACH_THROW (a, b) rethrown += (rerolls && kept[a + two * b][two && a == b] < mean[two]) / 36.f;
    EACH_THROW (a, b) {
        int total = a + two * b, pair = two && a == b, stands = !rerolls || kept[total][pair] >= mean[two];
        thrown->odds[counted[total][pair]][fair && pair] += (stands + rethrown) / 36;
    }
    for (;;) {
        int a = 1 + below(6), b = two ? 1 + below(6) : 0;
        thrown->total = counted[a + b][a == b], thrown->again = fair && a == b;
        if (!rerolls-- || kept[a + b][a == b] >= mean[two]) return pay_out(*position, thrown->total);
    }
}
