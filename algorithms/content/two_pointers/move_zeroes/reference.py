def move_zeroes(nums: list[int]) -> None:
    """Move the zeros to the end in place, and keep the order of the rest."""
    write = 0
    for read in range(len(nums)):
        if nums[read] != 0:
            nums[write], nums[read] = nums[read], nums[write]
            write += 1
