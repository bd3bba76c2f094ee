/* Written by coefficients.py. Each list goes from the lowest power up. */
#ifndef BACKEND_BUILTINS_COEFFICIENTS_H
#define BACKEND_BUILTINS_COEFFICIENTS_H

/* clang-format off */

/* e^x - 1 = x + x^2 P(x)
 * From -0.3466 to 0.3466, with a relative error of 2^-26.1. */
#define EXP_FLOAT \
    0x1.fffffep-2f, 0x1.5554b4p-3f, 0x1.5556f8p-5f, 0x1.122540p-7f, 0x1.6b951cp-10f

/* e^x - 1 = x + x^2 P(x)
 * From -0.3466 to 0.3466, with a relative error of 2^-55.6. */
#define EXP_DOUBLE \
    0x1.0000000000005p-1, 0x1.555555555554fp-3, 0x1.5555555552266p-5, \
    0x1.1111111114c65p-7, 0x1.6c16c17ecc2d8p-10, 0x1.a01a0187edc8cp-13, \
    0x1.a019a7bf584f9p-16, 0x1.71de63b1befadp-19, 0x1.28a186c7fb086p-22, \
    0x1.ae9edacd5b676p-26

/* sinh x = x + x^3 P(x^2)
 * From 0 to 0.3466, with a relative error of 2^-26.2. */
#define SINH_FLOAT \
    0x1.5554b0p-3f, 0x1.1227b2p-7f

/* sinh x = x + x^3 P(x^2)
 * From 0 to 0.3466, with a relative error of 2^-61.7. */
#define SINH_DOUBLE \
    0x1.5555555555559p-3, 0x1.111111110f623p-7, 0x1.a01a01b025a06p-13, \
    0x1.71ddf79c317c1p-19, 0x1.af60208b2a096p-26

/* cosh x = 1 + x^2 P(x^2)
 * From 0 to 0.3466, with a relative error of 2^-33.3. */
#define COSH_FLOAT \
    0x1.000000p-1f, 0x1.5554e6p-5f, 0x1.6d4f44p-10f

/* cosh x = 1 + x^2 P(x^2)
 * From 0 to 0.3466, with a relative error of 2^-58.1. */
#define COSH_DOUBLE \
    0x1.000000000000bp-1, 0x1.5555555550260p-5, 0x1.6c16c1853f2c6p-10, \
    0x1.a019978d32bf2p-16, 0x1.28af78ba230bbp-22

/* ln(1 + x) = x + x^2 P(x)
 * From -0.293 to 0.4143, with a relative error of 2^-27.8. */
#define LOG1P_FLOAT \
    -0x1.fffff8p-2f, 0x1.555550p-2f, -0x1.000438p-2f, 0x1.99a420p-3f, -0x1.5423f6p-3f, \
    0x1.226bfcp-3f, -0x1.0f505cp-3f, 0x1.08795ap-3f, -0x1.382c70p-4f

/* ln((1 + x) / (1 - x)) = 2 x + x^3 P(x^2)
 * From 0 to 0.1716, with a relative error of 2^-59.5. */
#define LOG_DOUBLE \
    0x1.5555555555592p-1, 0x1.999999997ff4dp-2, 0x1.24924941dd95ap-2, \
    0x1.c71c52175b6dep-3, 0x1.74663c61511adp-3, 0x1.39a1f3e41f7f1p-3, \
    0x1.2f036e369be46p-3

/* ln((2 + x) / (2 - x)) = x + x^3 / 12 + x^5 P(x^2)
 * From 0 to 0.3432, with a relative error of 2^-66.3. */
#define LONG_LOG_DOUBLE \
    0x1.9999999999b2fp-7, 0x1.2492492457efbp-9, 0x1.c71c722d47ed6p-12, \
    0x1.745ce9ec18b28p-14, 0x1.3b1eeabc5040ep-16, 0x1.0f80027d6dfe9p-18, \
    0x1.0e41f446964ecp-20

/* sin x = x + x^3 P(x^2)
 * From 0 to 1.5709, with a relative error of 2^-61.6. */
#define SIN_DOUBLE \
    -0x1.5555555555555p-3, 0x1.11111111110c8p-7, -0x1.a01a01a014d6dp-13, \
    0x1.71de3a52a095dp-19, -0x1.ae6454d461fedp-26, 0x1.6123cd014ca44p-33, \
    -0x1.ae43828f166efp-41, 0x1.88326c892700bp-49

/* cos x = 1 + x^2 P(x^2)
 * From 0 to 0.7855, with a relative error of 2^-53.8. */
#define COS_DOUBLE \
    -0x1.fffffffffff96p-2, 0x1.555555554f055p-5, -0x1.6c16c164050b8p-10, \
    0x1.a019f8179fb35p-16, -0x1.27df43fb3a18ap-22, 0x1.1b8afcdc8dea3p-29

/* asin x = x + x^3 P(x^2)
 * From 0 to 0.5, with a relative error of 2^-27.6. */
#define ASIN_FLOAT \
    0x1.5555c8p-3f, 0x1.330208p-4f, 0x1.747b1ap-5f, 0x1.8c45ccp-6f, 0x1.595536p-5f

/* asin x = x + x^3 P(x^2)
 * From 0 to 0.5, with a relative error of 2^-55.9. */
#define ASIN_DOUBLE \
    0x1.5555555555391p-3, 0x1.333333336e687p-4, 0x1.6db6db428892bp-5, \
    0x1.f1c72c34a8d0ap-6, 0x1.6e89f4a338a11p-6, 0x1.1c6bdc080508fp-6, \
    0x1.c6fe2cb4ef3f0p-7, 0x1.8ec0565c90302p-7, 0x1.abe580aeac702p-8, \
    0x1.3fe602204f088p-6, -0x1.09bcde0a715ddp-6, 0x1.05660060cfde2p-5

/* atan x = x + x^3 P(x^2)
 * From 0 to 1, with a relative error of 2^-55.0. */
#define ATAN_DOUBLE \
    -0x1.555555555544cp-2, 0x1.9999999984119p-3, -0x1.2492491fa23e0p-3, \
    0x1.c71c709e23d34p-4, -0x1.745d0231a744bp-4, 0x1.3b12b2ef9439ap-4, \
    -0x1.11089d3404679p-4, 0x1.e1781941fe26dp-5, -0x1.ad32c275b1d05p-5, \
    0x1.7ee40ed6b7738p-5, -0x1.4f455af7ef330p-5, 0x1.171640fab5aa0p-5, \
    -0x1.a727c01a42e6ap-6, 0x1.162d5f87ef349p-6, -0x1.2cf92d387fe05p-7, \
    0x1.f970b3ea6675dp-9, -0x1.312d3c82301b3p-10, 0x1.d3c09f0dc86b3p-13, \
    -0x1.53ea875f81fcap-16

/* erf x = 1 - e^(x P(x))
 * From 0 to 3.92, with a relative error of 2^-22.3. */
#define ERF_FLOAT \
    -0x1.20dd78p+0f, -0x1.45f114p-1f, -0x1.a5a5a0p-4f, 0x1.447278p-6f, -0x1.0d1a66p-10f, \
    -0x1.290e4ap-11f, 0x1.ca7f70p-14f

/* erf x = 1 - e^(x P(x))
 * From 0 to 5.93, with a relative error of 2^-51.8. */
#define ERF_DOUBLE \
    -0x1.20dd750429b6cp+0, -0x1.45f306dc9cbe8p-1, -0x1.a4f4e2a14f493p-4, \
    0x1.396685704bae8p-6, 0x1.b6b7618a136c9p-13, -0x1.bca73e140268cp-10, \
    0x1.356c9dbb71b8dp-11, -0x1.b540fc5539057p-16, -0x1.0c98f23110ee7p-14, \
    0x1.e493023ea3075p-16, -0x1.2830a3af8e771p-19, -0x1.181ca86403191p-18, \
    0x1.8835c76bb7f82p-19, -0x1.39159d19dcf72p-20, 0x1.62a1310af5cddp-22, \
    -0x1.2b03d5544ae8dp-24, 0x1.77cf757958135p-27, -0x1.5700f5b0c0d0bp-30, \
    0x1.adcbac1f27c31p-34, -0x1.4a2c8c1570101p-38, 0x1.d3c243f37b378p-44

/* e^(x^2) erfc x = P(t) / (x + 2), t = x / (x + 2) - 1/2
 * From -0.5 to 0.334, with a relative error of 2^-24.4. */
#define ERFC_FLOAT \
    0x1.058672p+0f, -0x1.5fd38ep+0f, 0x1.1e2d62p+0f, -0x1.2a7b98p-2f, -0x1.60042ap-2f, \
    0x1.a602aep-3f, 0x1.86ece8p-3f, -0x1.8ca01ap-4f, -0x1.e66eeap-4f

/* e^(x^2) erfc x = P(t) / (x + 4), t = x / (x + 4) - 1/2
 * From -0.5 to 0.375, with a relative error of 2^-52.6. */
#define ERFC_DOUBLE \
    0x1.18932bf08e155p+0, -0x1.f3fe31ecb49c1p+0, 0x1.8be202d26c5b2p+1, \
    -0x1.14eacb1ad00e0p+2, 0x1.52cac23716a0ep+2, -0x1.645fd8a4da3e4p+2, \
    0x1.38dbd2c72c302p+2, -0x1.b00c051b74fa5p+1, 0x1.908f481ffa1a2p+0, \
    -0x1.269b76301cfc4p-3, -0x1.dd289ea0b3b78p-2, 0x1.72cf011c73475p-2, \
    -0x1.e743e1abf7316p-7, -0x1.3c8d369d46617p-3, 0x1.3a41a6bea9826p-4, \
    0x1.81710a3663f8dp-5, -0x1.bc8e76b17b2dap-5, -0x1.71e9012f052d5p-7, \
    0x1.cd4420271775dp-6, 0x1.5a50b2a086d51p-9, -0x1.0c0005f3d6b86p-7

/* lgamma x = x (x - 1) P(x - 1/2) - ln x
 * From 0 to 1, with a relative error of 2^-26.5. */
#define SMALL_LGAMMA_FLOAT \
    0x1.eeb95cp-2f, -0x1.2aed38p-3f, 0x1.01aed8p-4f, -0x1.004c00p-5f, 0x1.12bd02p-6f, \
    -0x1.3d88a6p-7f, 0x1.887080p-8f, -0x1.53531ap-9f

/* lgamma x = x (x - 1) P(x - 1/2) - ln x
 * From 0 to 1, with a relative error of 2^-53.1. */
#define SMALL_LGAMMA_DOUBLE \
    0x1.eeb95b094c18fp-2, -0x1.2aed059bd5f77p-3, 0x1.01af62a29393ap-4, \
    -0x1.007aa83d35d86p-5, 0x1.13342351b4df3p-6, -0x1.34dbd9c2db168p-7, \
    0x1.64f0661eab706p-8, -0x1.a5037a2cf4aa8p-9, 0x1.f8150fb2de5fcp-10, \
    -0x1.3139905e45823p-10, 0x1.74fb3fb0ff287p-11, -0x1.cbf05531f961fp-12, \
    0x1.1dc0afb5c07dep-12, -0x1.5c2878b92be60p-13, 0x1.9e83b557fff49p-14, \
    -0x1.2d90fdcd77871p-14, 0x1.f768de2d7efe4p-15, -0x1.c690086f579f3p-16

/* lgamma x = (x - 1) (x - 2) P(t), t = (x - 2) / (x + 2)
 * From -0.334 to 0.429, with a relative error of 2^-23.5. */
#define MIDDLE_LGAMMA_FLOAT \
    0x1.b0ee5ep-2f, -0x1.9ae64ap-2f, 0x1.026a2ap-3f, -0x1.1cae3cp-3f, 0x1.52552ep-4f, \
    -0x1.60ba9ep-4f, 0x1.101af8p-4f, -0x1.3d9448p-4f, 0x1.440692p-5f

/* lgamma x = (x - 1) (x - 2) P(t), t = (x - 2) / (x + 2)
 * From -0.334 to 0.429, with a relative error of 2^-53.5. */
#define MIDDLE_LGAMMA_DOUBLE \
    0x1.b0ee6072093cep-2, -0x1.9ae6509ea10bbp-2, 0x1.0265d68d0b5f5p-3, \
    -0x1.1ca03a9313807p-3, 0x1.53b6dbfedaf47p-4, -0x1.64fe197680fbap-4, \
    0x1.fe8d46c13d478p-5, -0x1.06955332bf567p-4, 0x1.990dd5d2c585cp-5, \
    -0x1.a06eceb3ab500p-5, 0x1.552152f386400p-5, -0x1.594d6400db426p-5, \
    0x1.244310c37d505p-5, -0x1.277c4f1ceb1dbp-5, 0x1.02be7645cee02p-5, \
    -0x1.00a87b9cd993bp-5, 0x1.9e9ec280de634p-6, -0x1.b4e4ffa7bbb8cp-6, \
    0x1.172a8eca50de7p-5, -0x1.2b2f499233435p-5, 0x1.d3ecf9ace49eap-7

/* lgamma x = (x - 1/2) ln x - x + ln(2 pi) / 2 + v P(v^2), v = 1 / x
 * From 0 to 0.2, with a relative error of 2^-28.9. */
#define LARGE_LGAMMA_FLOAT \
    0x1.5554aep-4f, -0x1.661a44p-9f

/* lgamma x = (x - 1/2) ln x - x + ln(2 pi) / 2 + v P(v^2), v = 1 / x
 * From 0 to 0.2, with a relative error of 2^-53.7. */
#define LARGE_LGAMMA_DOUBLE \
    0x1.5555555551e2ap-4, -0x1.6c16c0b59f2a0p-9, 0x1.a01858dca7d7bp-11, \
    -0x1.379d4661ff6e0p-11, 0x1.a7f919a49a5c9p-11, -0x1.4a5e1fac47dc9p-10

/* The bits of 2 / pi. */
#define TWO_OVER_PI_WORDS \
    0xa2f9836e, 0x4e441529, 0xfc2757d1, 0xf534ddc0, 0xdb629599, 0x3c439041, 0xfe5163ab, \
    0xdebbc561, 0xb7246e3a, 0x424dd2e0, 0x06492eea, 0x09d1921c, 0xfe1deb1c, 0xb129a73e, \
    0xe88235f5, 0x2ebb4484, 0xe99c7026, 0xb45f7e41, 0x3991d639, 0x835339f4, 0x9c845f8b, \
    0xbdf9283b, 0x1ff897ff, 0xde05980f, 0xef2f118b, 0x5a0a6d1f, 0x6d367ecf, 0x27cb09b7, \
    0x4f463f66, 0x9e5fea2d, 0x7527bac7, 0xebe5f17b, 0x3d0739f7, 0x8a5292ea, 0x6bfb5fb1, \
    0x1f8d5d08, 0x56033046, 0xfc7b6bab

/* clang-format on */

#endif
