/* Fits the network to the lessons in its memory, by gradient descent. */

enum { MEMORY = 1 << 18, BATCH = 256 };

typedef struct {
    const Market *market;
    Position position;
    float target[MOST_SEATS];
} Lesson;

static Lesson memory[MEMORY];
static long remembered, steps;

typedef struct {
    float first[FEATURES], second[1 + 2 * FIRST];
} Inputs; /* a figure for each input of each layer */

typedef struct {
    Weights gradient;
    Inputs sums;
} Batch;

static inline __attribute__((always_inline)) void blame_rows(float *rows, float *sums, const Features *inputs,
                                                             const float *blame, int width) {
    Lanes held[FIRST / 8];
    memcpy(held, blame, width * sizeof(float));
    for (int at = 0; at < inputs->size; at++) {
        Lanes *row = (Lanes *)(rows + inputs->index[at] * width);
        for (int run = 0; run < width / 8; run++) row[run] += inputs->value[at] * held[run];
        sums[inputs->index[at]] += inputs->value[at];
    }
}

static void describe(const Position *position, Features *features) {
    Outlook outlooks[MOST_SEATS];
    int twos = 0;
    for (int seat = 0; seat < seats; seat++) {
        features[seat].size = 0;
        describe_market(&features[seat]);
        outlooks[seat] = describe_cards(position->town[seat].cards, &features[seat]);
        describe_stalls(position->town[seat].cards, &outlooks[seat], position->sold, &features[seat]);
        twos += outlooks[seat].two_dice;
    }
    for (int seat = 0; seat < seats; seat++)
        describe_purse(&outlooks[seat], position->town[seat].coins, seat, twos - outlooks[seat].two_dice,
                       role(position, seat), &features[seat]);
}

static void add_gradient(const Lesson *lesson, Batch *restrict batch) {
    go_to(lesson->market);
    Features features[MOST_SEATS], lit[MOST_SEATS];
    float second[MOST_SEATS][SECOND], rival[MOST_SEATS][SECOND] = {{0}}, blame[MOST_SEATS][SECOND], all[SECOND] = {0};
    float chances[MOST_SEATS], part = 1.f / (seats - 1);
    describe(&lesson->position, features);
    for (int seat = 0; seat < seats; seat++) {
        float first[FIRST] = {0};
        weigh(first, &features[seat], *weights.first, FIRST);
        lit[seat].size = 0;
        for (int unit = 0; unit < FIRST; unit++) note(&lit[seat], unit, fmaxf(first[unit], 0));
        memcpy(second[seat], weights.second[0], sizeof second[0]);
        weigh(second[seat], &lit[seat], weights.second[1], SECOND);
        weigh(rival[seat], &lit[seat], weights.second[1 + FIRST], SECOND);
    }
    for (int seat = 0; seat < seats; seat++)
        for (int other = 0; other < seats; other++)
            for (int unit = 0; other != seat && unit < SECOND; unit++) second[seat][unit] += part * rival[other][unit];
    finish(second, chances);
    for (int seat = 0; seat < seats; seat++) {
        float error = chances[seat] - lesson->target[seat];
        for (int unit = 0; unit < SECOND; unit++) {
            batch->gradient.score[unit] += error * second[seat][unit];
            all[unit] += blame[seat][unit] = (second[seat][unit] > 0) * error * weights.score[unit];
            batch->gradient.second[0][unit] += blame[seat][unit];
        }
    }
    for (int seat = 0; seat < seats; seat++) {
        float as_rival[SECOND], first[FIRST] = {0};
        for (int unit = 0; unit < SECOND; unit++) as_rival[unit] = part * (all[unit] - blame[seat][unit]);
        blame_rows(batch->gradient.second[1], batch->sums.second + 1, &lit[seat], blame[seat], SECOND);
        blame_rows(batch->gradient.second[1 + FIRST], batch->sums.second + 1 + FIRST, &lit[seat], as_rival, SECOND);
        for (int at = 0; at < lit[seat].size; at++) {
            int row = lit[seat].index[at];
            for (int unit = 0; unit < SECOND; unit++)
                first[row] += blame[seat][unit] * weights.second[1 + row][unit] +
                              as_rival[unit] * weights.second[1 + FIRST + row][unit];
        }
        blame_rows(*batch->gradient.first, batch->sums.first, &features[seat], first, FIRST);
    }
}

static void adam(const Weights *gradient, float rate) {
    static Weights momentum, scale;
    float *weight = (float *)&weights, *mean = (float *)&momentum, *square = (float *)&scale;
    const float *slope = (const float *)gradient, memory = fmaxf(0.005f, 1.0f / steps);
    for (size_t at = 0; at < sizeof(Weights) / sizeof(float); at++) {
        mean[at] += 0.1f * (slope[at] - mean[at]);
        square[at] += memory * (slope[at] * slope[at] - square[at]);
        weight[at] -= rate * (mean[at] / sqrtf(square[at] + 1e-6f) + 0.01f * weight[at]);
    }
}

/* Measures a layer's gradient from its usual inputs. */
static void centre_gradient(float *rows, float *usual, const float *sums, float towns, int inputs, int width) {
    for (int at = 1; at < inputs; at++) {
        usual[at] += fmaxf(0.002f, 1.0f / steps) * (sums[at] / towns - usual[at]);
        for (int unit = 0; unit < width; unit++) rows[at * width + unit] -= usual[at] * rows[unit];
    }
}

/* Holds each unit at a mean of zero, or half of them would die. */
static void centre_units(float *rows, const float *usual, int inputs, int width) {
    memset(rows, 0, width * sizeof(float));
    for (int at = 1; at < inputs; at++)
        for (int unit = 0; unit < width; unit++) rows[unit] -= usual[at] * rows[at * width + unit];
}

static void learn(float rate) {
    static Inputs usual;
    Batch batch __attribute__((aligned(64))) = {0};
    steps++;
    for (int drawn = 0; drawn < BATCH; drawn++)
        add_gradient(&memory[below(remembered < MEMORY ? remembered : MEMORY)], &batch);
    float towns = batch.sums.first[AT_ALWAYS];
    centre_gradient(*batch.gradient.first, usual.first, batch.sums.first, towns, FEATURES, FIRST);
    centre_gradient(*batch.gradient.second, usual.second, batch.sums.second, towns, 1 + 2 * FIRST, SECOND);
    adam(&batch.gradient, rate);
    centre_units(*weights.first, usual.first, FEATURES, FIRST);
    centre_units(*weights.second, usual.second, 1 + 2 * FIRST, SECOND);
}
