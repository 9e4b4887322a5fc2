/* Learns the value network by TD(lambda), from games against itself and against plans. train.py calls it. */
#include "game.h"
#include "dice.h"
#include "features.h"
#include "network.h"
#include "learning.h"
#include "plans.h"

enum { GAMES_A_ROUND = 16, REPLAYS = 3 };
static const float LAMBDA = 0.6f; /* for a whole round */
static const float WHIM = 0.04f, OPENINGS = 0.3f, CLASSIC_SPARRING = 0.65f, DEALT_SPARRING = 0.25f;

static Position varied_start(void) {
    Position position = first_position();
    if (!below(8))
        for (int seat = 0; seat < seats; seat++) position.town[seat].coins += below(2) * below(below(4) ? 15 : 40);
    return position;
}

static int whim(const Position *position) {
    int offers[MOST_CARDS + 1] = {PASS}, size = 1;
    for (int card = 0; card < market->cards; card++)
        if (can_buy(position, card)) offers[size++] = card;
    return offers[below(size)];
}

typedef struct {
    Position position;
    float expected[MOST_SEATS], next[MOST_SEATS]; /* after the best purchase, and after the one made */
    float luck[MOST_SEATS];                       /* how much better than usual the throw was for each */
    int again;
} Turn;

/* A throw's luck has a mean of nothing, so taking it off a target removes most of the noise and adds no bias. */
static void measure_luck(const Position *position, const Throw *thrown, float *luck) {
    memset(luck, 0, MOST_SEATS * sizeof *luck);
    for (int total = 1; total < TOTALS; total++)
        for (int again = 0; again < 2; again++) {
            if (!thrown->odds[total][again]) continue;
            float surprise = (total == thrown->total && again == thrown->again) - thrown->odds[total][again];
            float chances[MOST_SEATS];
            Position paid = pay_out(*position, total), next = end_turn(paid, PASS, again);
            if (can_win(&paid)) {
                luck[0] += surprise;
                continue;
            }
            evaluate(&next, chances);
            for (int seat = 0; seat < seats; seat++) luck[(seat + !again) % seats] += surprise * chances[seat];
        }
}

/* `plan` plays; or else the network, which may buy by `opening`. False when the mover has won. */
static int take_turn(Position *position, const Step *plan, const Step *opening, Turn *turn) {
    Throw thrown;
    Position seen = turn->position = *position;
    seen.me = least(seen.me, 0);
    Position paid = throw_dice(&seen, plan ? count_coins : worth_of_throw, &thrown);
    measure_luck(position, &thrown, turn->luck);
    turn->again = thrown.again || can_win(&paid);
    if (can_win(&paid)) {
        for (int seat = 0; seat < seats; seat++) turn->expected[seat] = turn->next[seat] = seat == 0;
        return 0;
    }
    int best = plan ? follow(plan, &paid) : best_purchase(&paid, turn->again, 0);
    int card = uniform() < WHIM ? whim(&paid) : opening && !plan ? follow(opening, &paid) : best;
    paid.me = position->me;
    *position = end_turn(paid, card, turn->again);
    paid = end_turn(paid, best, turn->again);
    evaluate(position, turn->next);
    evaluate(&paid, turn->expected);
    return 1;
}

/* Plays one game into the memory, and returns its number of turns. Left to itself the network settles on one kind of
 * town, and never learns what the others are worth: hence the rivals and the openings that follow plans. */
static int play(const Step **plans, int plan_count, float sparring) {
    static Turn turns[MOST_TURNS];
    const Step *plan[MOST_SEATS], *opening[MOST_SEATS];
    Position position = varied_start();
    int spars = uniform() < sparring, opening_ends = below(14 * seats), mover = 0, length = 0;
    position.me = spars || below(3) ? below(seats) : NOBODY;
    for (int seat = 0; seat < seats; seat++) {
        plan[seat] = spars && seat != position.me && below(4 * seats) ? plans[below(plan_count)] : NULL;
        opening[seat] = uniform() < OPENINGS ? plans[below(plan_count)] : NULL;
    }
    for (int going = 1; going && length < MOST_TURNS; length++) {
        going = take_turn(&position, plan[mover], length < opening_ends ? opening[mover] : NULL, &turns[length]);
        mover = (mover + !turns[length].again) % seats;
    }
    /* A target is the value of the best move plus the later surprises, so exploring does not count against it. */
    const float *later = turns[length - 1].next, lambda = powf(LAMBDA, 1.0f / seats);
    for (const Turn *turn = turns + length; turn-- > turns;) {
        Lesson *lesson = &memory[remembered++ % MEMORY];
        lesson->market = market, lesson->position = turn->position;
        for (int seat = 0; seat < seats; seat++) {
            float target = turn->expected[seat] + lambda * (later[seat] - turn->next[seat]);
            int before = (seat + !turn->again) % seats;
            lesson->target[before] = target - turn->luck[before];
        }
        later = lesson->target;
    }
    return length;
}

/* Plays so many games, each in one of the markets, and learns from them. The markets must outlive the training.
 * There are `plan_count` plans for the classic market, and then as many for Market Day. */
void train(const Market *markets, int market_count, const Step **plans, int plan_count, int games, float rate) {
    for (int game = 1, owed = 0; game <= games; game++) {
        go_to(&markets[below(market_count)]);
        int dealt = market->prices[1] > 0;
        owed += REPLAYS * play(plans + dealt * plan_count, plan_count, dealt ? DEALT_SPARRING : CLASSIC_SPARRING);
        for (; game % GAMES_A_ROUND == 0 && owed >= BATCH; owed -= BATCH) learn(rate);
    }
}

/* For Python to check against: plays some turns at a whim, and gives the position, its pay-out and the chances. */
void probe(const Market *where, int turns, int total, Position *position, Position *paid, float *chances) {
    Throw thrown;
    go_to(where);
    for (*position = first_position(); turns--;) {
        Position after = throw_dice(position, count_coins, &thrown);
        if (can_win(&after)) break;
        *position = end_turn(after, whim(&after), thrown.again);
    }
    *paid = pay_out(*position, total);
    evaluate(position, chances);
}
