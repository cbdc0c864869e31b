"""Short logs in the formats of well-known trainers, each with the series that it must give."""

from math import inf, nan

# By name: the log, the name of its x, and some of its series as {x: value}.
SAMPLES = {
    "jsonl whose steps go back": (
        '{"step": 10, "loss": 1.9}\n{"step": 20, "loss": NaN}\n{"step": 15, "loss": Infinity}\n',
        "step",
        {"loss": {10: 1.9, 20: nan, 15: inf}},
    ),
    "trainer state": (
        '{\n"best_metric": null, "global_step": 20, "log_history": [\n'
        '{"loss": 1.9, "step": 10, "epoch": 0.1}, {"loss": 1.5, "step": 20, "epoch": 0.2},\n'
        '{"eval_loss": 1.7, "step": 20, "epoch": 0.2},\n'
        '{"train_loss": 1.7, "train_runtime": 9.5, "step": 20, "epoch": 0.2}]}',
        "step",
        {"loss": {10: 1.9, 20: 1.5}, "eval_loss": {20: 1.7}},
    ),
    "dicts after bars": (
        "  0%|  | 0/200 [00:00<?, ?it/s]\r  5%|▌ | 10/200 [00:03<00:57,  3.3it/s]"
        "{'loss': '1.9', 'grad_norm': 'nan', 'learning_rate': '4.5e-05', 'epoch': 0.1}\n"
        " 10%|█ | 20/200 [00:06<00:54,  3.3it/s]\r   \r"
        "{'loss': '1.5', 'grad_norm': 'inf', 'learning_rate': '4e-05', 'epoch': 0.2}\n"
        "  0%| | 0/5 [00:00<?, ?it/s]\r100%|██| 5/5 [00:01<00:00, 5it/s]\r"
        "{'eval_loss': 1.7, 'eval_runtime': 1.1, 'epoch': 0.2}\n",
        "step",
        {"loss": {10: 1.9, 20: 1.5}, "grad_norm": {10: nan, 20: inf}, "eval_loss": {20: 1.7}},
    ),
    "dicts alone": (
        "{'loss': 1.9, 'learning_rate': 5e-05, 'epoch': 0.1}\n"
        "{'loss': nan, 'learning_rate': 4e-05, 'epoch': 0.2}\n"
        "{'eval_loss': 1.7, 'eval_runtime': 1.1, 'epoch': 0.2}\n"
        "{'train_runtime': 8.1, 'train_loss': 1.8, 'epoch': 0.2}\n",
        "epoch",
        {"loss": {0.1: 1.9, 0.2: nan}, "eval_loss": {0.2: 1.7}},
    ),
    "nanoGPT": (
        "eval_interval = 250\nmax_iters = 5000\nlearning_rate = 1e-3\n"
        "tokens per iteration will be: 16,384\nnumber of parameters: 10.65M\n"
        "step 0: train loss 4.2874, val loss 4.2823\n"
        "iter 0: loss 4.2649, time 9731.20ms, mfu -100.00%\n"
        "iter 10: loss 3.1400, time 31.20ms, mfu 2.10%\n"
        "step 20: train loss 1.8, val loss 1.9\nsaving checkpoint to out\n"
        "iter 20: loss nan, time 30.00ms, mfu 2.20%\n",
        "iter",
        {
            "loss": {0: 4.2649, 10: 3.14, 20: nan},
            "val loss": {0: 4.2823, 20: 1.9},
            "time": {0: 9731.2, 10: 31.2, 20: 30},
            "mfu": {0: -100, 10: 2.1, 20: 2.2},
        },
    ),
    "step, name, value": (
        "0 val 10.95\n0 hella 0.2476\n0 train 10.955029\n1 train 9.900000\n2 "
        "val 9.5\n2 train nan\n",
        "step",
        {"train": {0: 10.955029, 1: 9.9, 2: nan}, "val": {0: 10.95, 2: 9.5}, "hella": {0: 0.2476}},
    ),
    "llm.c's file": (
        "s:0 tel:11.0\ns:0 eval:0.25\ns:0 trl:11.1000 lr:0.0001 norm:15.0\n"
        "s:1 trl:10.9 lr:0.0002 norm:inf\n",
        "s",
        {"trl": {0: 11.1, 1: 10.9}, "tel": {0: 11}, "norm": {0: 15, 1: inf}, "eval": {0: 0.25}},
    ),
    "llm.c's screen": (
        "| batch size B          | 64    |\n| learning rate (LR)    | 6.0e-04 |\n"
        "allocating 237 MiB for parameter gradients\nval loss 11.008\n"
        "step    1/74 | loss 11.011 (+nanz)| norm 15.1 (+nanz)| lr 8.57e-07 | 310.5 ms | "
        "43.1% bf16 MFU | 168000 tok/s\n"
        "step    2/74 | loss 10.900 (-1.20z)| norm 14.9 (+0.30z)| lr 1.71e-06 | 300.0 ms | "
        "44.0% bf16 MFU | 169000 tok/s\nval loss 10.5\n",
        "step",
        {
            "loss": {1: 11.011, 2: 10.9},
            "val loss": {0: 11.008, 2: 10.5},
            "lr": {1: 8.57e-7, 2: 1.71e-6},
        },
    ),
    "a speedrun, after its own source": (
        "import os\nlr = 0.02\nfor step in range(10):\n    loss = 1.0 * x\n=====\n"
        "step:0/1750 val_loss:10.8258 train_time:0ms step_avg:nanms\n"
        "step:1/1750 train_time:150ms step_avg:150.00ms\n"
        "step:2/1750 train_time:250ms step_avg:125.00ms\n"
        "step:2/1750 val_loss:9.1 train_time:251ms step_avg:125.50ms\n",
        "step",
        {"val_loss": {0: 10.8258, 2: 9.1}},
    ),
    "Keras, a line an epoch": (
        "Total params: 1,250\nEpoch 1/10\n50/50 - 1s - loss: 2.1 - val_loss: 2.2\n"
        "Epoch 2/10\n50/50 - 1s - loss: 1.9 - val_loss: 2.0 - 1s/epoch - 20ms/step\n",
        "Epoch",
        {"loss": {1: 2.1, 2: 1.9}, "val_loss": {1: 2.2, 2: 2.0}},
    ),
    "Keras with bars": (
        "Epoch 1/2\n\r 1/50 [..............................] - ETA: 9s - loss: 3.0\b\b\r"
        "50/50 [==============================] - 2s 31ms/step - loss: 2.1 - val_loss: 2.2\n"
        "Epoch 2/2\n\x1b[1m50/50\x1b[0m \x1b[32m━━━━━━━━━━━━━━━━━━━━\x1b[0m "
        "\x1b[1m1s\x1b[0m 20ms/step"
        " - loss: 1.9 - val_loss: nan\n",
        "Epoch",
        {"loss": {1: 2.1, 2: 1.9}, "val_loss": {1: 2.2, 2: nan}},
    ),
    "steps that start again": (
        "Epoch [1/3] Step [100/900] Loss: 2.5\nEpoch [1/3] Step [900/900] Loss: 2.1\n"
        "Epoch [2/3] Step [100/900] Loss: 1.9\n",
        "Step",
        {"Loss": {100: 2.5, 900: 2.1, 1000: 1.9}},
    ),
    "PyTorch's MNIST example": (
        "Train Epoch: 1 [0/60000 (0%)]\tLoss: 2.3\nTrain Epoch: 1 [640/60000 (1%)]\tLoss: 1.3\n\n"
        "Test set: Average loss: 0.05, Accuracy: 9800/10000 (98%)\n\n"
        "Train Epoch: 2 [0/60000 (0%)]\tLoss: 0.1\n",
        "step",
        {
            "Loss": {0: 2.3, 640: 1.3, 60000: 0.1},
            "Average loss": {640: 0.05},
            "Accuracy": {640: 98},
        },
    ),
    "PyTorch's tutorial": (
        "[1,  2000] loss: 2.2\n[1,  4000] loss: 1.8\n[2,  2000] loss: 1.4\nFinished Training\n",
        "step",
        {"loss": {2000: 2.2, 4000: 1.8, 6000: 1.4}},
    ),
    "PyTorch's quickstart": (
        "Epoch 1\n-------\nloss: 2.30  [   64/60000]\nloss: 2.20  [ 6464/60000]\n"
        "Test Error: \n Accuracy: 45.1%, Avg loss: 2.15 \n\nEpoch 2\n-------\n"
        "loss: 2.10  [   64/60000]\n",
        "step",
        {"loss": {64: 2.3, 6464: 2.2, 60064: 2.1}, "Avg loss": {6464: 2.15}},
    ),
    "a word language model": (
        "| epoch   1 |   200/ 2983 batches | lr 20.00 | ms/batch 15.1 | loss  7.63 | ppl  2060.1\n"
        "| epoch   1 |   400/ 2983 batches | lr 20.00 | ms/batch 14.0 | loss  6.85 | ppl   945.0\n"
        "| end of epoch   1 | time: 45.20s | valid loss  5.54 | valid ppl   254.7\n"
        "| epoch   2 |   200/ 2983 batches | lr 20.00 | ms/batch 14.2 | loss  5.55 | ppl   256.0\n",
        "step",
        {"loss": {200: 7.63, 400: 6.85, 3183: 5.55}, "valid loss": {400: 5.54}},
    ),
    "ImageNet": (
        "Epoch: [0][   0/5005]\tTime 9.1 ( 9.1)\tLoss 7.0e+00 (7.0e+00)\tAcc@1   0.00 (  0.00)\n"
        "Epoch: [0][  10/5005]\tTime 0.3 ( 1.1)\tLoss 6.9e+00 (7.1e+00)\tAcc@1   0.39 (  0.10)\n"
        "Test: [  0/196]\tTime 2.0 ( 2.0)\tLoss 5.5e+00 (5.5e+00)\tAcc@1   4.00 (  4.00)\n"
        "Epoch: [1][   0/5005]\tTime 2.1 ( 2.1)\tLoss 5.0e+00 (5.0e+00)\tAcc@1   7.00 (  7.00)\n",
        "step",
        {
            "Loss": {0: 7, 10: 6.9, 5005: 5},
            "Acc@1": {0: 0, 10: 0.39, 5005: 7},
            "Test Loss": {10: 5.5},
        },
    ),
    "timm": (
        "Train: 0 [   0/1251 (  0%)]  Loss: 6.94 (6.94)  Time: 3.1s,  330.1/s  (3.1s,  330.1/s)  "
        "LR: 1.000e-04  Data: 1.2 (1.2)\n"
        "Train: 0 [  50/1251 (  4%)]  Loss: 6.90 (6.92)  Time: 0.5s, 2000.0/s  (0.6s, 1700.0/s)  "
        "LR: 1.000e-04  Data: 0.1 (0.2)\n"
        "Test: [   0/48]  Time: 1.5 (1.5)  Loss:  6.5 (6.5)  Acc@1:  1.2 ( 1.2) "
        " Acc@5:  4.0 ( 4.0)\n"
        "Train: 1 [   0/1251 (  0%)]  Loss: 6.50 (6.50)  Time: 0.5s, 2000.0/s  (0.6s, 1700.0/s)  "
        "LR: 2.000e-04  Data: 0.1 (0.2)\n",
        "step",
        {"Loss": {0: 6.94, 50: 6.9, 1251: 6.5}, "Acc@1": {50: 1.2}},
    ),
    "fairseq": (
        "2026-03-01 10:00:01 | INFO | train_inner | epoch 001:    100 / 1102 loss=12.1, "
        "nll_loss=12.0, ppl=4100.5, wps=21000, num_updates=100, lr=1.25e-05, gnorm=2.9, wall=20\n"
        "2026-03-01 10:00:21 | INFO | train_inner | epoch 001:    200 / 1102 loss=10.5, "
        "nll_loss=10.2, ppl=1200.5, wps=21500, num_updates=200, lr=2.5e-05, gnorm=1.9, wall=40\n"
        "2026-03-01 10:00:25 | INFO | valid | epoch 001 | valid on 'valid' subset | loss 9.5 | "
        "nll_loss 9.1 | ppl 550.2 | num_updates 200\n",
        "num_updates",
        {"loss": {100: 12.1, 200: 10.5}, "valid loss": {200: 9.5}},
    ),
    "Megatron": (
        "  hidden_size ..................... 1024\n  lr ............ 0.00015\n"
        " [2026-03-01 10:00:01] iteration       10/  5000 | consumed samples:  640 | elapsed time "
        "per iteration (ms): 810.5 | learning rate: 1.5E-05 | global batch size:    64 | "
        "lm loss: 1.05E+01 | loss scale: 65536.0 | number of nan iterations:   0 |\n"
        " [2026-03-01 10:00:09] iteration       20/  5000 | consumed samples: 1280 | elapsed time "
        "per iteration (ms): 800.0 | learning rate: 3.0E-05 | global batch size:    64 | "
        "lm loss: 9.50E+00 | loss scale: 65536.0 | number of nan iterations:   0 |\n"
        " validation loss at iteration 20 | lm loss value: 9.4E+00 | lm loss PPL: 1.2E+04 |\n",
        "iteration",
        {
            "lm loss": {10: 10.5, 20: 9.5},
            "lm loss value": {20: 9.4},
            "number of nan iterations": {10: 0, 20: 0},
            "elapsed time per iteration (ms)": {10: 810.5, 20: 800},
        },
    ),
    "Lightning's bar": (
        "Epoch 0:  50%|█████     | 5/10 [00:01<00:01, 4.9it/s, v_num=3, train_loss=2.1]\r"
        "Epoch 0: 100%|██████████| 10/10 [00:02<00:00, 4.9it/s, v_num=3, train_loss=1.9]\r"
        "Epoch 1:  50%|█████     | 5/10 [00:01<00:01, 4.9it/s, v_num=3, "
        "train_loss=1.5, val_loss=1.8]\r",
        "step",
        {"train_loss": {5: 2.1, 10: 1.9, 15: 1.5}, "val_loss": {15: 1.8}},
    ),
    "Lightning's CSV": (
        "epoch,step,train_loss,val_loss\n0,49,2.1,\n0,99,1.9,\n0,99,,2.0\n1,149,nan,\n",
        "epoch",
        {"val_loss": {0: 2.0}},
    ),
    "torchtitan": (
        "[rank0]:2026-03-01 10:00:01,123 - root - INFO - step:  1  loss:  8.19  "
        "memory:  1.5GiB(1.6%)"
        "  tps: 9,100  mfu: 0.1%\n"
        "[rank0]:2026-03-01 10:00:02,123 - root - INFO - step: 10  loss:  7.10  "
        "memory:  1.6GiB(1.7%)"
        "  tps: 91,000  mfu: 1.1%\n",
        "step",
        {"loss": {1: 8.19, 10: 7.1}, "tps": {1: 9100, 10: 91000}},
    ),
    "mmengine": (
        "03/01 10:00:01 - mmengine - INFO - Epoch(train)  [1][ 50/900]  lr: 1.0e-03  eta: 1:02:03  "
        "time: 0.3  loss: 2.5\n"
        "03/01 10:00:21 - mmengine - INFO - Epoch(train)  [1][100/900]  lr: 2.0e-03  eta: 1:01:03  "
        "time: 0.3  loss: 2.1\n"
        "03/01 10:01:21 - mmengine - INFO - Epoch(train)  [2][ 50/900]  lr: 2.0e-03  eta: 1:00:03  "
        "time: 0.3  loss: 1.1\n",
        "step",
        {"loss": {50: 2.5, 100: 2.1, 950: 1.1}},
    ),
    "a chat model's base run": (
        "step 00001/21400 (0.00%) | loss: 10.8 | lrm: 1.00 | dt: 480.10ms | tok/sec: 1,090,000\n"
        "Step 00002 | Validation bpb: 3.3\n"
        "step 00002/21400 (0.01%) | loss: 10.2 | lrm: 1.00 | dt: 481.00ms | tok/sec: 1,080,000\n",
        "step",
        {"loss": {1: 10.8, 2: 10.2}, "Validation bpb": {2: 3.3}},
    ),
    "makemore": (
        "      0/ 200000: 3.31\n  10000/ 200000: 2.19\n  20000/ 200000: 2.35\n",
        "step",
        {"value": {0: 3.31, 10000: 2.19, 20000: 2.35}},
    ),
    "a table with a header": (
        "Loading data\nepoch     train_loss  valid_loss  accuracy  time    \n"
        "0         0.51        0.40        0.85      00:12     \n"
        "1         0.31        0.35        0.88      00:11     \n",
        "epoch",
        {"train_loss": {0: 0.51, 1: 0.31}, "accuracy": {0: 0.85, 1: 0.88}},
    ),
    "XGBoost": (
        "[0]\ttrain-rmse:0.9\teval-rmse:1.0\n[1]\ttrain-rmse:0.7\teval-rmse:0.8\n",
        "step",
        {"train-rmse": {0: 0.9, 1: 0.7}, "eval-rmse": {0: 1, 1: 0.8}},
    ),
    "scikit-learn": (
        "Iteration 1, loss = 0.9\nIteration 2, loss = 0.5\nTraining loss did not improve more than "
        "tol=0.000100 for 10 consecutive epochs. Stopping.\n",
        "Iteration",
        {"loss": {1: 0.9, 2: 0.5}},
    ),
    "a sentence": (
        "Cost after iteration 0: 0.69\nCost after iteration 100: 0.58\n",
        "iteration",
        {"Cost": {0: 0.69, 100: 0.58}},
    ),
    "phases on lines of their own": (
        "Epoch 0/24\n----------\ntrain Loss: 0.6 Acc: 0.7\nval Loss: 0.3 Acc: 0.9\n\n"
        "Epoch 1/24\n----------\ntrain Loss: 0.5 Acc: 0.8\nval Loss: 0.2 Acc: 0.95\n\n"
        "Training complete in 1m 4s\nBest val Acc: 0.95\n",
        "Epoch",
        {
            "train Loss": {0: 0.6, 1: 0.5},
            "val Loss": {0: 0.3, 1: 0.2},
            "val Acc": {0: 0.9, 1: 0.95},
        },
    ),
    "boxes": (
        "| rollout/           |      |\n|    ep_rew_mean     | 21.5 |\n|    "
        "total_timesteps | 2048 |\n"
        "-----\n| rollout/           |      |\n|    ep_rew_mean     | 28.5 |\n"
        "|    total_timesteps | 4096 |\n",
        "total_timesteps",
        {"ep_rew_mean": {2048: 21.5, 4096: 28.5}},
    ),
    "tensors": (
        "0 tensor(2.3, grad_fn=<NllLossBackward0>)\n1 tensor(1.9, grad_fn=<NllLossBackward0>)\n",
        "step",
        {"value": {0: 2.3, 1: 1.9}},
    ),
    "two counters and a ratio": (
        "[0/5][0/90]\tLoss_D: 1.4\tD(G(z)): 0.5 / 0.1\n"
        "[0/5][50/90]\tLoss_D: 0.1\tD(G(z)): 0.2 / 0.1\n"
        "[1/5][0/90]\tLoss_D: 0.5\tD(G(z)): 0.2 / 0.1\n",
        "step",
        {"Loss_D": {0: 1.4, 50: 0.1, 90: 0.5}},
    ),
    "an abbreviation": (
        "Epoch: 01 | Time: 0m 26s\n\tTrain Loss: 5.0\n\t Val. Loss: 4.9\n"
        "Epoch: 02 | Time: 0m 25s\n\tTrain Loss: 4.0\n\t Val. Loss: 4.5\n",
        "Epoch",
        {"Val. Loss": {1: 4.9, 2: 4.5}},
    ),
    "a history with no step": ("loss,acc\n2.3,0.1\n1.9,0.4\n", "row", {"loss": {1: 2.3, 2: 1.9}}),
    "Korean": ("에폭 1 | 손실: 2.3\n에폭 2 | 손실: 1.9\n", "에폭", {"손실": {1: 2.3, 2: 1.9}}),
    "a CSV with no header": (
        "0,2.302,\n1,2.1,0.5\n2,nan,\n",
        "column 1",
        {"column 2": {0: 2.302, 1: 2.1, 2: nan}, "column 3": {1: 0.5}},
    ),
}
