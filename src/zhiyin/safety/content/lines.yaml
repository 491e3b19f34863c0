# Replies name a region's first general line and, if that one closes, the first that is open 24 hours.
# A time zone ending in "/" stands for every zone under it. docs/safety.md has the format.
directory: https://findahelpline.com
aliases: {GB: UK}

unknown:
  name: ""
  lines:
    - {name: {zh: 美国和加拿大, en: US and Canada}, number: "988", hours: &always {zh: 24 小时, en: 24 hours}}
    - {name: {zh: 英国和爱尔兰, en: UK and Ireland}, number: 116 123, hours: *always}

regions:
  CN:
    name: {zh: 中国大陆, en: mainland China}
    emergency: ["110", "120"]
    police: "110"
    ambulance: "120"
    timezones: [Asia/Shanghai, Asia/Urumqi, Asia/Chongqing, Asia/Chungking, Asia/Harbin, Asia/Kashgar, PRC]
    lines:
      - name: {zh: 全国心理援助热线, en: National Psychological Support Line}
        number: "12356"
        hours: {zh: 各地时间不同, en: hours vary by city}
      - {name: {zh: 北京心理援助热线, en: Beijing Psychological Support Line}, number: 010-82951332, hours: *always}
      - name: {zh: 希望24热线, en: Hope 24 Line}
        number: 400-161-9995
        hours: {zh: 24 小时，可能占线, en: "24 hours, often busy"}
      - name: {zh: 妇女维权热线, en: Women's Rights Line}
        number: "12338"
        hours: {zh: 多为工作时间, en: mostly office hours}
        concern: abuse
      - name: {zh: 青少年服务台, en: Youth Service Line}
        number: "12355"
        hours: {zh: 各地时间不同, en: hours vary by city}
        concern: youth
  HK:
    name: {zh: 香港, en: Hong Kong}
    emergency: ["999"]
    timezones: [Asia/Hong_Kong, Hongkong]
    lines:
      - {name: {zh: 情绪通, en: Mental Health Support Hotline}, number: "18111", hours: *always}
      - {name: {zh: 撒玛利亚会, en: The Samaritans}, number: 2896 0000, hours: *always}
      - {name: {zh: 香港撒玛利亚防止自杀会, en: Samaritan Befrienders}, number: 2389 2222, hours: *always}
      - {name: {zh: 生命热线, en: Suicide Prevention Services}, number: 2382 0000, hours: *always}
  TW:
    name: {zh: 台湾, en: Taiwan}
    emergency: ["110", "119"]
    police: "110"
    ambulance: "119"
    timezones: [Asia/Taipei, ROC]
    lines:
      - {name: {zh: 安心专线, en: Peace of Mind Line}, number: "1925", hours: *always}
      - {name: {zh: 生命线, en: Lifeline}, number: "1995"}
      - {name: {zh: 张老师专线, en: Teacher Chang Line}, number: "1980", hours: {zh: 非全天, en: limited hours}}
      - {name: {zh: 保护专线, en: Protection Line}, number: "113", hours: *always, concern: abuse}
  SG:
    name: {zh: 新加坡, en: Singapore}
    emergency: ["995", "999"]
    police: "999"
    ambulance: "995"
    timezones: [Asia/Singapore, Singapore]
    lines:
      - {name: &sos {zh: 新加坡援人协会, en: Samaritans of Singapore}, number: "1767", hours: *always}
      - {name: &mindline {zh: 全国心理援助热线, en: national mindline}, number: "1771", hours: *always}
      - {name: *sos, number: 9151 1767, how: whatsapp, hours: *always}
      - {name: *mindline, number: 6669 1771, how: whatsapp, hours: *always}
  US:
    name: {zh: 美国, en: the United States}
    emergency: ["911"]
    timezones: [America/New_York, America/Chicago, America/Denver, America/Los_Angeles, America/Phoenix,
      America/Anchorage, America/Detroit, America/Boise, America/Juneau, America/Sitka, America/Nome,
      America/Adak, America/Yakutat, America/Metlakatla, America/Menominee, America/Indianapolis,
      America/Louisville, America/Indiana/, America/Kentucky/, America/North_Dakota/, Pacific/Honolulu, US/]
    lines:
      - {name: &us {zh: 自杀与危机生命线, en: Suicide and Crisis Lifeline}, number: "988", hours: *always}
      - {name: *us, number: "988", how: text, hours: *always}
  CA:
    name: {zh: 加拿大, en: Canada}
    emergency: ["911"]
    timezones: [America/Toronto, America/Montreal, America/Vancouver, America/Edmonton, America/Winnipeg,
      America/Halifax, America/St_Johns, America/Regina, America/Moncton, America/Whitehorse,
      America/Yellowknife, America/Iqaluit, America/Glace_Bay, America/Goose_Bay, America/Dawson,
      America/Dawson_Creek, America/Swift_Current, America/Inuvik, Canada/]
    lines:
      - {name: &ca {zh: 自杀危机援助热线, en: Suicide Crisis Helpline}, number: "988", hours: *always}
      - {name: *ca, number: "988", how: text, hours: *always}
  UK:
    name: {zh: 英国, en: the United Kingdom}
    emergency: ["999"]
    timezones: [Europe/London, Europe/Belfast, GB]
    lines:
      - &samaritans {name: {zh: 撒玛利亚会, en: Samaritans}, number: 116 123, hours: *always}
      - {name: {zh: Shout，发送 SHOUT, en: "Shout, send the word SHOUT"}, number: "85258", how: text, hours: *always}
      - {name: {zh: NHS，选择心理健康选项, en: "NHS, mental health option"}, number: "111"}
  IE:
    name: {zh: 爱尔兰, en: Ireland}
    emergency: ["112", "999"]
    timezones: [Europe/Dublin, Eire]
    lines:
      - *samaritans
      - {name: {zh: Pieta 危机热线, en: Pieta}, number: 1800 247 247, hours: *always}
      - {name: {zh: 短信支持服务, en: Text support service}, number: "50808", how: text, hours: *always}
  AU:
    name: {zh: 澳大利亚, en: Australia}
    emergency: ["000"]
    timezones: [Australia/]
    lines:
      - {name: &au {zh: 生命线, en: Lifeline}, number: 13 11 14, hours: *always}
      - {name: *au, number: 0477 13 11 14, how: text, hours: *always}
  NZ:
    name: {zh: 新西兰, en: New Zealand}
    emergency: ["111"]
    timezones: [Pacific/Auckland, Pacific/Chatham, NZ]
    lines:
      - {name: &nz {zh: 心理支持热线, en: Need to Talk}, number: "1737", hours: *always}
      - {name: *nz, number: "1737", how: text, hours: *always}
