# Regexes over the normalised message: brushing a feeling aside. "Fine now" is not that.
- '^(?:(?:but|well|no|yeah|anyway|honestly|really)\W+)*(?:(?:im|i am|its|it is|ill be) (?:really |totally )?(?:fine|ok|okay|alright|all right|nothing|no big deal|not a big deal|used to it)|(?:im )?just (?:a bit |a little )?tired|(?:it )?doesnt matter|never ?mind|whatever|forget it)(?:$|\W+(?:just|im just|really|honestly|i guess|i suppose|dont worry|its|im used)\b)'
- '^(?:[唉哎嗯]|其实|不过|算了|\W)*(?:我|也)?(?:真的?|已经|早就|都)?(?:没事|没什么|还好|还行|无所谓|习惯了|算了|挺好的)[的啦啊吧儿]?(?:$|\W*(?:就是|只是|可能|真的|不用|别担心|习惯|反正))'
