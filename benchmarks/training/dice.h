/* The choices that landmarks give about the dice. It mirrors bot/dice.py. */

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
    int fair = two && mover->has[doubles], totals[2][36], again[2][36] = {{0}};
    float worth[TOTALS][2] = {{0}}, kept[2][36], mean[2] = {0}, best[2] = {0}, rethrown = 0;
    for (int total = 1; (two || rerolls || adds) && total <= (two ? 12 : 6 + adds); total++) {
        Position after = pay_out(*position, total);
        worth[total][0] = judge(&after, 0);
        if (fair && total % 2 == 0) worth[total][1] = judge(&after, 1);
    }
    for (int way = 0; way < 36; way++) { /* one die is the first of two */
        int first = 1 + way / 6, second = 1 + way % 6;
        totals[0][way] = first + (worth[first + adds][0] > worth[first][0]);
        totals[1][way] = first + second, again[1][way] = fair && first == second;
        for (int both = 0; both < 2; both++)
            mean[both] += (kept[both][way] = worth[totals[both][way]][again[both][way]]) / 36;
    }
    for (int way = 0; way < 36; way++)
        for (int both = 0; both < 2; both++) best[both] += fmaxf(mean[both], kept[both][way]);
    two = two && (rerolls ? best[1] > best[0] : mean[1] > mean[0]);
    float least_kept = rerolls ? mean[two] : -1;
    int way = below(36);
    if (kept[two][way] < least_kept) way = below(36);
    *thrown = (Throw){1 + two, totals[two][way], again[two][way]};
    for (way = 0; way < 36; way++) rethrown += (kept[two][way] < least_kept) / 36.f;
    for (way = 0; way < 36; way++)
        thrown->odds[totals[two][way]][again[two][way]] += ((kept[two][way] >= least_kept) + rethrown) / 36;
    return pay_out(*position, thrown->total);
}
