/* Plays fixed plans against each other or the network, for tune.py. */
#include "game.h"
#include "dice.h"
#include "features.h"
#include "network.h"
#include "plans.h"

/* Not linear, or the dice of one turn after another would fall in a pattern. */
static uint64_t stir(uint64_t bits) {
    for (int round = 0; round < 3; round++) bits = (bits ^ bits >> 31) * 0x9E3779B97F4A7C15u;
    return bits;
}

/* The wins of the first plan in the games numbered from `first` up to `last`. A null plan is the network. */
int wins(const Market *markets, int market_count, const Step **plans, float blur, int first, int last) {
    int won = 0;
    for (int game = first; game < last; game++) {
        go_to(&markets[game / markets->seats % market_count]);
        Position position = first_position();
        Throw thrown;
        for (int turn = 0, mover = game % seats; turn < MOST_TURNS; turn++, mover = (mover + !thrown.again) % seats) {
            const Step *plan = plans[mover];
            position.me = 0;
            /* Every plan meets the same dice, so that a small change shows in few games. */
            random_state = stir(stir(game + 1) + turn);
            position = throw_dice(&position, plan || blur ? count_coins : worth_of_throw, &thrown);
            if (can_win(&position)) {
                won += mover == 0;
                break;
            }
            int card = plan ? follow(plan, &position) : best_purchase(&position, thrown.again, blur);
            position = end_turn(position, card, thrown.again);
        }
    }
    return won;
}
