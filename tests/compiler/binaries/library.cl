constant int factors[] = {100, 1000};

int scaled(int x) {
    return x * factors[x & 1];
}
